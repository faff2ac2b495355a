// The two ways to be told of a turn with the page closed: on this device, and in a chat channel.
/** @import {PushState, Webhook} from "../types.js" */
import { button, el, form, muted, panel, submitButton, valueIn } from "../page/elements.js";
import { showTrouble } from "../page/notices.js";
import { pause } from "../page/timing.js";
import { send } from "../server/api.js";
import { isPushOn, turnPushOff, turnPushOn, whyNoPush } from "./push.js";

const CHATS = {
  discord: {
    name: "Discord",
    url: /^https:\/\/(\w+\.)?discord(app)?\.com\/api\/(v\d+\/)?webhooks\//i,
  },
  slack: { name: "Slack", url: /^https:\/\/hooks\.slack(-gov)?\.com\/services\//i },
};
const TEST_MESSAGE_TAKES = 2500;
const TOLD_IN_CHAT = [
  "your_turn",
  "reminder",
  "game_ended",
  "timed_out",
  "resigned",
  "unseated",
  "invited",
  "declined",
  "voided",
];

/** @param {() => unknown} redraw */
export function pushButton(redraw) {
  async function turnOn() {
    const trouble = await turnPushOn();
    if (trouble) showTrouble(trouble);
    redraw();
  }
  return whyNoPush()
    ? muted(whyNoPush())
    : button("Turn on notifications", turnOn, { class: "primary" });
}

/** @param {PushState?} state @param {() => unknown} refresh */
export function pushPanel(state, refresh) {
  if (!isPushOn())
    return panel(
      "Notifications",
      el("p", {}, "This device is not told when it is your turn."),
      pushButton(refresh),
    );
  const trouble =
    "Notifications are not reaching this device. Turn them off and on again. If that does not help, tell whoever runs this site.";
  return panel(
    "Notifications",
    state && state.last_delivery?.ok !== false
      ? el("p", {}, "This device is told when it is your turn.")
      : el("p", { class: "warning" }, trouble),
    button("Turn off notifications", () => turnPushOff().then(refresh)),
  );
}

/** @param {Webhook?} webhook @param {() => unknown} refresh */
export function chatPanel(webhook, refresh) {
  /** @param {HTMLFormElement} filled */
  async function save(filled) {
    const url = valueIn(filled, "url")
      .trim()
      .replace(/^<(.*)>$/, "$1");
    const [format] = Object.entries(CHATS).find(([, chat]) => chat.url.test(url)) ?? [];
    if (!format) return showTrouble("That is not a webhook URL of Discord or Slack.");
    await send("PUT", "/me/webhook", { body: { url, format, types: TOLD_IN_CHAT } });
    await refresh();
    pause(TEST_MESSAGE_TAKES).then(refresh);
  }
  const help =
    "Make an incoming webhook in a channel’s settings, and paste its URL here. Everyone in the channel can follow the links and watch your games.";
  const field = el("input", { name: "url", required: true, autocomplete: "off", inputmode: "url" });
  const remove = () => send("DELETE", "/me/webhook").then(refresh);
  return panel(
    "Discord or Slack",
    ...(webhook
      ? [el("p", {}, stateOf(webhook)), button("Stop these messages", remove)]
      : [muted(help), form(save, el("label", {}, "Webhook URL", field), submitButton("Connect"))]),
  );
}

/** @param {Webhook} webhook */
export function placeOf({ format }) {
  return format === "standard" ? "a program’s webhook" : CHATS[format].name;
}

/** @param {Webhook} webhook */
function stateOf(webhook) {
  const [{ format, disabled, pending, last_delivery }, place] = [webhook, placeOf(webhook)];
  if (disabled) return `The address at ${place} does not work. Stop it, and connect a new one.`;
  const posted = `Your turns are posted to ${place}.`;
  if (last_delivery?.ok === false)
    return `${posted} The last message failed, and will be tried again.`;
  const isTesting = format !== "standard" && pending && !last_delivery;
  return isTesting ? `${posted} A test message is on its way.` : posted;
}
