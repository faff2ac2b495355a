// A player's devices, and the ways to add one.
/** @import {Code, NewToken, Token, Webhook} from "../types.js" */
import { day } from "../game/words.js";
import { button, buttons, copyable, el, panel, rows } from "../page/elements.js";
import { ask, confirmed } from "../page/notices.js";
import { post, send } from "../server/api.js";
import { switchPlayer } from "../storage/player.js";
import { lossOfMessages, mayLeavePlayer } from "./account.js";
import { makeRecoveryLink } from "./recovery.js";

/** @param {Token[]} devices @param {Webhook?} webhook @param {() => unknown} refresh */
export function devicesPanel(devices, webhook, refresh) {
  const then = (/** @type {() => Promise<unknown>} */ action) => () => action().then(refresh);
  const items = devices.map((device) => {
    const { id, scope, created_at, current } = device;
    const facts = [
      current && "This device",
      scope === "play" && "Can only play",
      `Added ${day(created_at)}`,
    ];
    const about = el("span", { class: "muted" }, facts.filter(Boolean).join(" · "));
    return el(
      "li",
      { "data-key": id },
      el("span", {}, nameOf(device), about),
      button(
        "Name",
        then(() => rename(device)),
        { "aria-label": `Name ${nameOf(device)}` },
      ),
      !current &&
        button(
          "Sign out",
          then(() => revoke(device, webhook)),
        ),
    );
  });
  return panel(
    "Devices",
    rows(...items),
    buttons(
      button("Add a device", then(addDevice)),
      button("Recovery link", then(makeRecoveryLink)),
    ),
    buttons(
      button("Token for an app", then(addApp)),
      button("Sign out of this device", signOut, { class: "danger" }),
    ),
  );
}

/** @param {Token} device */
function nameOf({ label }) {
  return label === "first" ? "First device" : label;
}

/** @param {Token} device */
async function rename(device) {
  const label = await askName("Name this device", nameOf(device), "Save");
  if (label) await send("PATCH", `/me/tokens/${device.id}`, { body: { label } });
}

/** @param {Token} device @param {Webhook?} webhook */
async function revoke(device, webhook) {
  const loss = lossOfMessages(webhook, device);
  if (loss && !(await confirmed(`Sign ${nameOf(device)} out?`, loss, "Sign out"))) return;
  await send("DELETE", `/me/tokens/${device.id}`);
}

async function addDevice() {
  /** @type {Code} */
  const { code, link, qr } = await post("/me/codes");
  const help =
    "On the other device, scan this, open the link, or enter the code under Me. It works once, for 10 minutes.";
  const content = [
    el("p", {}, help),
    picture(qr),
    copyable("Your code", code),
    copyable("Link", link),
  ];
  await ask("Play on another device", content, { Done: "primary" });
}

async function addApp() {
  const label = await askName("Which app is it for?", "", "Make a token");
  if (!label) return;
  /** @type {NewToken} */
  const { token } = await post("/me/tokens", { label, scope: "play" });
  const help =
    "With this, an app can see your cards and play for you. It cannot change your name or devices, or erase you. It is shown only now.";
  await ask(`Token for ${label}`, [el("p", {}, help), copyable("Token", token)], {
    Done: "primary",
  });
}

async function signOut() {
  if (await mayLeavePlayer("Sign out of this device?", "Sign out")) switchPlayer(null);
}

/** @param {string} title @param {string} value @param {string} verb */
async function askName(title, value, verb) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    field.closest("dialog")?.close(verb);
  };
  const field = el("input", { value, maxlength: 40, onkeydown });
  const chosen = await ask(title, [el("label", {}, "Name", field)], {
    Cancel: "",
    [verb]: "primary",
  });
  return chosen === verb ? field.value.trim() : "";
}

/** @param {string[]} modules Rows of 0 and 1. */
function picture(modules) {
  const size = { width: modules.length, height: modules.length };
  const canvas = el("canvas", { class: "qr", ...size, role: "img", "aria-label": "QR code" });
  const pen = canvas.getContext("2d");
  modules.forEach((row, y) =>
    [...row].forEach((bit, x) => bit === "1" && pen?.fillRect(x, y, 1, 1)),
  );
  return canvas;
}
