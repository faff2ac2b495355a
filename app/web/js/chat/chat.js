// The chat's panel, and the button that leads to it. The panel is below or beside the table, so a
// new message never moves a card.
/** @import {Feed} from "../table/feed.js" */
/** @import {Message} from "../types.js" */
import { nameOf } from "../game/names.js";
import { isMyTurn } from "../game/words.js";
import { chooseWhomToBlock } from "../me/blocks.js";
import { badge, button, el, form, muted, submitButton } from "../page/elements.js";
import { moment, t } from "../page/language.js";
import { announce } from "../page/notices.js";
import { usesKeyboard } from "../page/taps.js";
import { Problem } from "../server/problems.js";
import { Conversation } from "./conversation.js";
import { PHRASES, translated } from "./phrases.js";

const LONGEST_MESSAGE = 500;
// Every move redraws the messages, so a long chat would slow the table down.
const MOST_SHOWN = 200;

export class Chat {
  /** The field is made anew when the waiting room gives way to the table. */
  #draft = "";
  #sight = new IntersectionObserver((entries) => {
    if (entries.at(-1)?.isIntersecting && !document.hidden) this.conversation.markRead();
  });

  /** @param {Feed} feed @param {() => void} redraw */
  constructor(feed, redraw) {
    this.feed = feed;
    this.conversation = new Conversation(feed, redraw);
    feed.onGap = () => this.conversation.read();
    feed.onMessage = (message) => {
      this.conversation.add([message]);
      if (message.seat !== feed.newest.you?.seat)
        announce(t("talk.said", { name: this.#writer(message), text: translated(message.text) }));
    };
    feed.signal.addEventListener("abort", () => this.#sight.disconnect());
  }

  /** Draw the page, keep the focus in the field, and mark the messages read once they are in sight.
   * @param {() => void} drawPage */
  around(drawPage) {
    const wasTyping = document.activeElement === field();
    drawPage();
    if (this.feed.signal.aborted) return;
    if (wasTyping && document.activeElement !== field()) {
      field()?.focus({ preventScroll: true });
      field()?.setSelectionRange(this.#draft.length, this.#draft.length);
    }
    this.#sight.disconnect();
    const end = document.querySelector(".messages .end");
    if (end && this.conversation.unread) this.#sight.observe(end);
  }

  button() {
    const { isOpen, unread: count } = this.conversation;
    const label = count ? t("talk.open.unread", { count }) : t("talk.title");
    const attributes = { class: "to-chat link", "aria-label": label, "data-meaning": "chat" };
    return (
      isOpen &&
      el(
        "button",
        { type: "button", onclick: goToChat, ...attributes },
        count > 0 && badge(`${count}`),
      )
    );
  }

  panel() {
    const { isOpen, messages } = this.conversation;
    if (!isOpen) return null;
    const said = messages.slice(-MOST_SHOWN).map((message) => this.#line(message));
    const phrases = [...PHRASES].map(([text, words]) => button(words, () => this.#say(text)));
    const input = el("input", {
      value: this.#draft,
      maxlength: LONGEST_MESSAGE,
      autocomplete: "off",
      enterkeyhint: "send",
      "aria-label": t("talk.message"),
      placeholder: t("talk.message"),
      oninput: ({ target }) => (this.#draft = target.value),
    });
    return el(
      "section",
      { class: "chat panel" },
      el(
        "div",
        { class: "titled" },
        el("h2", {}, t("talk.title")),
        // On a phone, the table is out of sight while the player is in the chat.
        isMyTurn(this.feed.newest) && badge(t("status.yourTurn")),
        button(t("blocks.choose"), () => this.#block(), { class: "link" }),
      ),
      el(
        "div",
        { class: "messages", tabindex: 0, role: "group", "aria-label": t("talk.messages") },
        el("div", { class: "end" }),
        said.length ? el("ol", {}, ...said) : muted(t("talk.empty")),
      ),
      el("div", { class: "phrases" }, ...phrases),
      form(() => this.#sendDraft(), input, submitButton(t("talk.send"))),
    );
  }

  /** @param {Message} message */
  #line(message) {
    const isOwn = message.seat === this.feed.newest.you?.seat;
    return el(
      "li",
      { "data-key": message.id, class: isOwn && "own", title: moment(message.at) },
      el("b", {}, this.#writer(message)),
      el("p", { dir: "auto" }, translated(message.text)),
    );
  }

  /** @param {Message} message */
  #writer({ seat }) {
    return nameOf(this.feed.newest, this.feed.newest.seats[seat]);
  }

  async #sendDraft() {
    const sent = this.#draft;
    if (!sent.trim()) return;
    await this.#say(sent.trim());
    // Whatever was typed while the message was on its way stays in the field.
    if (this.#draft.startsWith(sent)) this.#draft = this.#draft.slice(sent.length);
    const input = field();
    if (input && !this.feed.signal.aborted) input.value = this.#draft;
  }

  /** @param {string} text */
  async #say(text) {
    try {
      await this.conversation.say(text);
    } catch (error) {
      // The usual words for this error are about games and devices.
      if (error instanceof Problem && error.status === 429) error.message = t("talk.tooFast");
      throw error;
    }
    // In a reversed column, the newest message is at position 0.
    document.querySelector(".messages")?.scrollTo(0, 0);
  }

  async #block() {
    const seat = await chooseWhomToBlock(this.feed.newest);
    if (seat === null) return;
    this.conversation.forget([seat]);
    this.conversation.redraw();
  }
}

function field() {
  return /** @type {HTMLInputElement?} */ (document.querySelector(".chat input"));
}

function goToChat() {
  document.querySelector(".chat")?.scrollIntoView({ block: "nearest" });
  // On a phone, the focus would bring up a keyboard that covers the messages.
  if (usesKeyboard()) field()?.focus();
}
