// A player's devices, and the ways to add one.
/** @import {Code, NewToken, Token, Webhook} from "../types.js" */
import { button, buttons, copyable, el, panel, rows } from "../page/elements.js";
import { day, sentences, t } from "../page/language.js";
import { ask, confirmed } from "../page/notices.js";
import { post, send } from "../server/api.js";
import { switchPlayer } from "../storage/player.js";
import { lossOfMessages, mayLeavePlayer } from "./account.js";
import { makeRecoveryLink, RECOVERY_LABEL } from "./recovery.js";

/** @param {Token[]} devices @param {Webhook?} webhook @param {() => unknown} refresh */
export function devicesPanel(devices, webhook, refresh) {
  const then = (/** @type {() => Promise<unknown>} */ action) => () => action().then(refresh);
  const items = devices.map((device) => {
    const { id, scope, created_at, current } = device;
    const facts = [
      current && t("devices.this"),
      scope === "play" && t("devices.playOnly"),
      t("devices.added", { day: day(created_at) }),
    ];
    const about = el("span", { class: "muted" }, facts.filter(Boolean).join(" · "));
    return el(
      "li",
      { "data-key": id },
      el("span", {}, nameOfDevice(device), about),
      button(
        t("devices.name"),
        then(() => rename(device)),
        { "aria-label": t("devices.name.label", { name: nameOfDevice(device) }) },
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
    ),
    buttons(
      button(t("devices.app"), then(addApp)),
      button(t("devices.signOutHere"), signOut, { class: "danger" }),
    ),
  );
}

/** @param {Token} device */
function nameOfDevice({ label }) {
  if (label === RECOVERY_LABEL) return t("recovery.link");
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
    picture(qr),
    copyable(t("devices.code"), code),
    copyable(t("devices.link"), link),
  ];
  await ask(t("devices.add.title"), content, { [t("common.done")]: "primary" });
}

async function addApp() {
  const label = await askName(t("devices.app.title"), "", t("devices.app.verb"));
  if (!label) return;
  /** @type {NewToken} */
  const { token } = await post("/me/tokens", { label, scope: "play" });
  const help = t("devices.app.text");
  await ask(
    t("devices.token.title", { name: label }),
    [el("p", {}, help), copyable(t("devices.token"), token)],
    {
      [t("common.done")]: "primary",
    },
  );
}

async function signOut() {
  if (await mayLeavePlayer(t("devices.signOutHere.title"), t("devices.signOut")))
    switchPlayer(null);
}

/** @param {string} title @param {string} value @param {string} verb */
async function askName(title, value, verb) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.defaultPrevented) return;
    event.preventDefault();
    field.closest("dialog")?.close(verb);
  };
  const field = el("input", { value, maxlength: 40, onkeydown });
  const chosen = await ask(title, [el("label", {}, t("devices.name"), field)], {
    [t("common.cancel")]: "",
    [verb]: "primary",
  });
  return chosen === verb ? field.value.trim() : "";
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
