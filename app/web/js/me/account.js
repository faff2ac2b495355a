// The player as the server knows them, and the two ways to part with them.
/** @import {Career, Me, Passkey, Player, PushState, Token, View, Webhook} from "../types.js" */
import { myGames } from "../home/inbox.js";
import { button, el, muted, panel } from "../page/elements.js";
import { sentences, t } from "../page/language.js";
import { ask, confirmed } from "../page/notices.js";
import { get, getList, send } from "../server/api.js";
import { me, switchPlayer } from "../storage/player.js";
import { readBlocks } from "./blocks.js";
import { placeOf } from "./notifications.js";
import { addPasskey, hasPasskeys } from "./passkeys.js";
import { readPushState } from "./push.js";
import { makeRecoveryLink, UNKEPT_LABEL } from "./recovery.js";

/**
 * @typedef {object} Account
 * @property {Me} player
 * @property {Career} career
 * @property {Token[]} devices And apps.
 * @property {Passkey[]} passkeys
 * @property {Webhook?} webhook
 * @property {PushState?} push
 * @property {Player[]} blocked
 * @property {View[]} games Those that wait or are in play.
 */

/** @param {AbortSignal} signal @returns {Promise<Account>} */
export async function readAccount(signal) {
  const [player, career, waysIn, push, blocked, ...games] = await Promise.all([
    get("/me", signal),
    get(`/players/${me()?.id}`, signal),
    readWaysIn(signal),
    readPushState(signal),
    readBlocks(signal),
    myGames("status=playing", signal),
    myGames("status=waiting", signal),
  ]);
  const webhook = player.has_webhook ? await get("/me/webhook", signal) : null;
  return { player, career, ...waysIn, webhook, push, blocked, games: games.flat() };
}

/** What signing a device out does to the player's messages. Empty if nothing.
 * @param {Webhook?} webhook @param {Token | undefined} device */
export function lossOfMessages(webhook, device) {
  return webhook && webhook.set_by_token === device?.id
    ? t("devices.loss", { place: placeOf(webhook) })
    : "";
}

/** @param {AbortSignal} [signal] @returns {Promise<Pick<Account, "devices" | "passkeys">>} */
export async function readWaysIn(signal) {
  const [devices, passkeys] = await Promise.all([
    getList("/me/tokens", signal),
    getList("/me/passkeys", signal),
  ]);
  return { devices, passkeys };
}

/** Whether losing this device would lose the player. @param {Pick<Account, "devices" | "passkeys">} waysIn */
export function isOnlyDevice({ devices, passkeys }) {
  const isWayBack = (/** @type {Token} */ { current, scope, label }) =>
    !current && scope === "all" && label !== UNKEPT_LABEL;
  return !passkeys.length && !devices.some(isWayBack);
}

/**
 * Say what it would take to come back. If the player agrees, return what gives up this device's place.
 * @param {string} title @param {string} verb
 */
export async function askToLeave(title, verb) {
  const waysBack = {
    ...(hasPasskeys() && { [t("passkeys.add")]: addPasskey }),
    [t("account.keepLink")]: makeRecoveryLink,
  };
  const offered = Object.fromEntries(
    [t("common.goBack"), ...Object.keys(waysBack)].map((label) => [label, ""]),
  );
  for (;;) {
    const [{ name, has_webhook }, waysIn] = await Promise.all([get("/me"), readWaysIn()]);
    const here = waysIn.devices.find((device) => device.current);
    const isRevoked = !isOnlyDevice(waysIn);
    const loss = isRevoked && has_webhook && lossOfMessages(await get("/me/webhook"), here);
    const warning = t(isRevoked ? "account.again" : "account.only", { name });
    const content = [el("p", {}, warning), loss && el("p", {}, loss)];
    const chosen = await ask(title, content, { ...offered, [verb]: "dangerous" });
    // A player's last token cannot be revoked, but it can stop notifying this device.
    if (chosen === verb)
      return async () => {
        await send("DELETE", "/browser/cookie");
        await send("DELETE", isRevoked ? `/me/tokens/${here?.id}` : "/me/push");
      };
    if (!(chosen in waysBack)) return null;
    await waysBack[chosen]();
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
