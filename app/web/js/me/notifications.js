// The two ways to be told of a turn with the page closed: on this device, and in a chat channel.
/** @import {PushState, Webhook} from "../types.js" */
import { button, el, form, muted, panel, submitButton, valueIn } from "../page/elements.js";
import { language, sentences, t } from "../page/language.js";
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
  "member_joined",
  "voided",
];

/** @param {() => unknown} redraw */
export function pushButton(redraw) {
  async function turnOn() {
    const trouble = await turnPushOn();
    if (trouble) showTrouble(trouble);
    redraw();
  }
  return whyNoPush() ? muted(whyNoPush()) : button(t("push.on"), turnOn, { class: "primary" });
}

/** @param {PushState?} state @param {() => unknown} refresh */
export function pushPanel(state, refresh) {
  if (!isPushOn()) return panel(t("push.title"), el("p", {}, t("push.isOff")), pushButton(refresh));
  const trouble = t("push.broken");
  return panel(
    t("push.title"),
    state && state.last_delivery?.ok !== false
      ? el("p", {}, t("push.isOn"))
      : el("p", { class: "warning" }, trouble),
    button(t("push.off"), () => turnPushOff().then(refresh)),
  );
}

/** @param {Webhook?} webhook @param {() => unknown} refresh */
export function chatPanel(webhook, refresh) {
  /** @param {HTMLFormElement} filled */
  async function save(filled) {
    const url = valueIn(filled, "url")
      .normalize("NFKC")
      .trim()
      .replace(/^<(.*)>$/, "$1");
    const [format] = Object.entries(CHATS).find(([, chat]) => chat.url.test(url)) ?? [];
    if (!format) return showTrouble(t("chats.unknown"));
    await send("PUT", "/me/webhook", { body: { url, format, types: TOLD_IN_CHAT, language } });
    await refresh();
    pause(TEST_MESSAGE_TAKES).then(refresh);
  }
  const help = t("chats.text");
  const field = el("input", { name: "url", required: true, autocomplete: "off", inputmode: "url" });
  const remove = () => send("DELETE", "/me/webhook").then(refresh);
  return panel(
    t("chats.title"),
    ...(webhook
      ? [el("p", {}, stateOf(webhook)), button(t("chats.stop"), remove)]
      : [
          muted(help),
          form(save, el("label", {}, t("chats.url"), field), submitButton(t("chats.connect"))),
        ]),
  );
}

/** @param {Webhook} webhook */
export function placeOf({ format }) {
  return format === "standard" ? t("chats.program") : CHATS[format].name;
}

/** @param {Webhook} webhook */
function stateOf(webhook) {
  const [{ format, disabled, pending, last_delivery }, place] = [webhook, placeOf(webhook)];
  if (disabled) return t("chats.dead", { place });
  const isTesting = format !== "standard" && pending > 0 && !last_delivery;
  return sentences(
    t("chats.posted", { place }),
    last_delivery?.ok === false && t("chats.failed"),
    isTesting && t("chats.testing"),
  );
}
