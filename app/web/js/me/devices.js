// A player's devices, and the ways to add one.
/** @import {Code, Token, Webhook} from "../types.js" */
import { button, buttons, copyable, dotted, el, panel, rows } from "../page/elements.js";
import { sentences, t } from "../page/language.js";
import { ask, askName, confirmed } from "../page/notices.js";
import { post, send } from "../server/api.js";
import { switchPlayer } from "../storage/player.js";
import { askToLeave, lossOfMessages } from "./account.js";
import { makeRecoveryLink, RECOVERY_LABEL, UNKEPT_LABEL } from "./recovery.js";
import { added, lastUsed } from "./uses.js";

/** @param {Token[]} tokens @param {Webhook?} webhook @param {() => unknown} refresh */
export function devicesPanel(tokens, webhook, refresh) {
  const then = (/** @type {() => Promise<unknown>} */ action) => () => action().then(refresh);
  const devices = tokens.filter(({ scope }) => scope === "all");
  const items = devices.map((device) => {
    const [{ id, created_at, last_used_at, current }, name] = [device, nameOfDevice(device)];
    const facts = dotted(added(created_at), current ? t("devices.this") : lastUsed(last_used_at));
    return el(
      "li",
      { "data-key": id },
      el("span", {}, name, el("span", { class: "muted" }, ...facts)),
      device.label !== UNKEPT_LABEL &&
        button(
          t("devices.name"),
          then(() => rename(device)),
          { "aria-label": t("devices.name.label", { name }) },
        ),
      !current &&
        button(
          t("devices.signOut"),
          then(() => revoke(device, webhook)),
        ),
    );
  });
  return panel(
    t("devices.title"),
    rows(...items),
    buttons(
      button(t("devices.add"), then(addDevice)),
      button(t("recovery.link"), then(makeRecoveryLink)),
      button(t("devices.signOutHere"), signOut, { class: "danger" }),
    ),
  );
}

/** @param {Token} device */
function nameOfDevice({ label }) {
  if (label === RECOVERY_LABEL) return t("recovery.link");
  if (label === UNKEPT_LABEL) return t("recovery.unkept");
  return label === "first" ? t("devices.first") : label;
}

/** @param {Token} device */
async function rename(device) {
  const label = await askName(t("devices.name.title"), nameOfDevice(device), t("common.save"));
  if (label) await send("PATCH", `/me/tokens/${device.id}`, { body: { label } });
}

/** @param {Token} device @param {Webhook?} webhook */
async function revoke(device, webhook) {
  const title = t("devices.revoke.title", { name: nameOfDevice(device) });
  const effect =
    device.label === RECOVERY_LABEL ? t("devices.revoke.link") : t("devices.revoke.text");
  if (
    !(await confirmed(
      title,
      sentences(effect, lossOfMessages(webhook, device)),
      t("devices.signOut"),
    ))
  )
    return;
  await send("DELETE", `/me/tokens/${device.id}`);
}

async function addDevice() {
  /** @type {Code} */
  const { code, link, qr } = await post("/me/codes");
  const help = t("devices.add.text");
  const content = [
    el("p", {}, help),
    el("p", { class: "warning" }, t("devices.add.own")),
    picture(qr),
    copyable(t("devices.code"), code),
    copyable(t("devices.link"), link),
  ];
  await ask(t("devices.add.title"), content, { [t("common.done")]: "primary" });
}

async function signOut() {
  const leave = await askToLeave(t("devices.signOutHere.title"), t("devices.signOut"));
  if (!leave) return;
  await leave();
  switchPlayer(null);
}

/** @param {string[]} modules Rows of 0 and 1. */
function picture(modules) {
  const size = { width: modules.length, height: modules.length };
  const canvas = el("canvas", { class: "qr", ...size, role: "img", "aria-label": t("devices.qr") });
  const pen = canvas.getContext("2d");
  modules.forEach((row, y) =>
    [...row].forEach((bit, x) => bit === "1" && pen?.fillRect(x, y, 1, 1)),
  );
  return canvas;
}
