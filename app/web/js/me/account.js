// The player as the server knows them, and the two ways to part with them.
/** @import {Career, Me, PushState, Token, View, Webhook} from "../types.js" */
import { myGames } from "../home/inbox.js";
import { button, el, muted, panel } from "../page/elements.js";
import { sentences, t } from "../page/language.js";
import { ask, confirmed } from "../page/notices.js";
import { get, send } from "../server/api.js";
import { me, switchPlayer } from "../storage/player.js";
import { placeOf } from "./notifications.js";
import { readPushState } from "./push.js";
import { makeRecoveryLink } from "./recovery.js";

/**
 * @typedef {object} Account
 * @property {Me} player
 * @property {Career} career
 * @property {Token[]} devices
 * @property {Webhook?} webhook
 * @property {PushState?} push
 * @property {View[]} games Those that wait or are in play.
 */

/** @param {AbortSignal} signal @returns {Promise<Account>} */
export async function readAccount(signal) {
  const [player, career, devices, push, ...games] = await Promise.all([
    get("/me", signal),
    get(`/players/${me()?.id}`, signal),
    readDevices(signal),
    readPushState(signal),
    myGames("status=playing", signal),
    myGames("status=waiting", signal),
  ]);
  const webhook = player.has_webhook ? await get("/me/webhook", signal) : null;
  return { player, career, devices, webhook, push, games: games.flat() };
}

/** What signing a device out does to the player's messages. Empty if nothing.
 * @param {Webhook?} webhook @param {Token | undefined} device */
export function lossOfMessages(webhook, device) {
  return webhook && webhook.set_by_token === device?.id
    ? t("devices.loss", { place: placeOf(webhook) })
    : "";
}

/** @param {AbortSignal} [signal] @returns {Promise<Token[]>} */
export async function readDevices(signal) {
  return (await get("/me/tokens?limit=200", signal)).items;
}

/** Whether losing this device would lose the player. @param {Token[]} devices */
export function isOnlyDevice(devices) {
  return !devices.some(({ current, scope }) => !current && scope === "all");
}

/**
 * Say what it would take to come back, and if the player agrees, give up this device's place.
 * @param {string} title @param {string} verb
 */
export async function mayLeavePlayer(title, verb) {
  for (;;) {
    const [{ name, has_webhook }, devices] = await Promise.all([get("/me"), readDevices()]);
    const here = devices.find((device) => device.current);
    const isRevoked = !isOnlyDevice(devices);
    const loss = isRevoked && has_webhook && lossOfMessages(await get("/me/webhook"), here);
    const warning = isOnlyDevice(devices)
      ? t("account.only", { name })
      : t("account.again", { name });
    const choices = { [t("common.goBack")]: "", [t("account.keepLink")]: "", [verb]: "dangerous" };
    const chosen = await ask(title, [el("p", {}, warning), loss && el("p", {}, loss)], choices);
    if (chosen === t("account.keepLink")) {
      await makeRecoveryLink();
      continue;
    }
    if (chosen !== verb) return false;
    // A player's last token cannot be revoked, but it can stop notifying this device.
    await send("DELETE", isRevoked ? `/me/tokens/${here?.id}` : "/me/push");
    return true;
  }
}

/** @param {string} name */
export function erasePanel(name) {
  const effect = t("erase.effect");
  async function erase() {
    const title = t("erase.title", { name });
    const warning = sentences(effect, t("erase.final"));
    if (!(await confirmed(title, warning, t("erase.verb")))) return;
    await send("DELETE", "/me");
    switchPlayer(null);
  }
  return panel(
    t("erase.verb"),
    muted(effect),
    button(t("erase.button"), erase, { class: "danger" }),
  );
}
