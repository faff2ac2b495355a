// What a seated player can do: play, pass, plan and resign.
/** @import {GameEvent, Seat, View} from "../types.js" */
/** @import {Feed} from "./feed.js" */
import { written } from "../game/cards.js";
import { penaltyOf } from "../game/rules.js";
import { isMyTurn, pointsText } from "../game/words.js";
import { button, el, muted } from "../page/elements.js";
import { t } from "../page/language.js";
import { confirmed, showTrouble } from "../page/notices.js";
import { usesKeyboard } from "../page/taps.js";
import { post } from "../server/api.js";
import { handToPlay } from "./hand.js";
import { firstTip, whatToKnow, whyNotPlayed } from "./hints.js";
import { PlanEditor, planSummary } from "./plan.js";

const SLOW_AFTER = 2000;

export class Controls {
  /** The move that answers the view shown. A pass has no card.
   * @type {{card?: string, isSlow?: boolean}?} */
  #sending = null;
  /** @type {PlanEditor?} */
  #planEditor = null;
  #tappedInVain = "";
  #focusOfferedAt = "";

  /** @param {Feed} feed @param {() => void} redraw */
  constructor(feed, redraw) {
    this.feed = feed;
    this.view = feed.newest;
    this.redraw = redraw;
  }

  /** @param {View} view */
  show(view) {
    if (view.hash !== this.view.hash) [this.#sending, this.#tappedInVain] = [null, ""];
    if (view.deal !== this.#planEditor?.deal) this.#planEditor = null;
    this.view = view;
  }

  /** @param {GameEvent[]} moves Those of the deal so far. @param {string | false} news */
  elements(moves, news) {
    const { view } = this;
    const seat = view.you && view.seats[view.you.seat];
    if (!seat || view.status !== "playing") return [];
    const hand =
      seat.cards > 0 &&
      handToPlay(view, (card) => this.#tap(card), this.#mayMove, this.#sending?.card);
    if (seat.resigned) return [hand];
    if (this.#planEditor) return this.#planEditor.elements(view);
    const plan = planSummary(view, this.#mayMove);
    const hasMovesToCome = seat.cards > 0 || view.deal !== view.rules.deals;
    // All that can change its height comes after the hand and the button, so that they stay put.
    return [
      hand,
      el(
        "div",
        { class: "actions" },
        !view.rules.must_play && seat.cards > 0 && this.#passButton(seat),
        el(
          "p",
          { class: "hint", role: "status" },
          this.#hint(seat, moves) || news || firstTip(this.#mayMove),
        ),
      ),
      plan && muted(plan),
      el(
        "div",
        { class: "minor" },
        hasMovesToCome && button(t("table.plan"), () => this.#editPlan(), { class: "link" }),
        button(t("table.resign"), () => this.#resign(), { class: "link resign" }),
      ),
    ];
  }

  /** Someone who plays by keyboard finds the focus on their first choice, as their turn begins.
   * Later it would be put under an Enter that was meant for a button which has just gone. */
  offerFocus() {
    if (!this.#mayMove || this.#focusOfferedAt === this.view.hash) return;
    const first = document.querySelector(".hand .raised, .actions .pass");
    if (!(first instanceof HTMLElement)) return;
    this.#focusOfferedAt = this.view.hash;
    if (usesKeyboard() && document.activeElement?.matches("body, main"))
      first.focus({ preventScroll: true });
  }

  /** The player has just pressed Next deal, so a second Enter must not find a card. */
  withholdFocus() {
    this.#focusOfferedAt = this.feed.newest.hash;
  }

  get #mayMove() {
    return this.view.hash === this.feed.newest.hash && !this.#sending && isMyTurn(this.view);
  }

  /** @param {Seat} seat @param {GameEvent[]} moves */
  #hint(seat, moves) {
    if (this.#sending) {
      const move = this.#sending.card ? written(this.#sending.card) : t("hint.yourPass");
      return this.#sending.isSlow ? t("hint.slow", { move }) : t("hint.sending", { move });
    }
    if (this.#tappedInVain) return whyNotPlayed(this.view, this.#tappedInVain);
    return whatToKnow(this.view, seat, moves, this.#mayMove);
  }

  /** It is loud only when there is nothing else to do. @param {Seat} seat */
  #passButton({ passes_left }) {
    const isOnlyMove = this.#mayMove && !this.view.you?.playable.length;
    const look = !isOnlyMove ? "" : passes_left ? "primary" : "dangerous";
    return button(
      passes_left ? t("table.pass", { count: passes_left }) : t("table.forfeit"),
      () => this.#pass(!passes_left),
      { "data-key": "pass", class: `pass ${look}`, disabled: !this.#mayMove },
    );
  }

  /** @param {string} card */
  #tap(card) {
    if (this.#sending) return;
    if (this.#mayMove && this.view.you?.playable.includes(card)) return this.#move(card);
    this.#tappedInVain = card;
    this.redraw();
  }

  /** @param {boolean} forfeits */
  async #pass(forfeits) {
    const answered = this.view;
    const points = pointsText(penaltyOf(answered.you?.hand ?? []));
    const warning = t("table.forfeit.warning", { points });
    const title = t("table.forfeit.title");
    if (forfeits && !(await confirmed(title, warning, t("table.forfeit.verb")))) return;
    if (answered.hash === this.view.hash) this.#move();
    else showTrouble(t("table.movedOn"));
  }

  /** @param {string} [card] */
  async #move(card) {
    const { feed } = this;
    const { version } = this.view;
    /** @type {{card?: string, isSlow?: boolean}} */
    const sending = (this.#sending = { card });
    const slow = setTimeout(() => {
      sending.isSlow = true;
      this.redraw();
    }, SLOW_AFTER);
    this.redraw();
    try {
      await feed.take(post(`${feed.path}/${card ? "play" : "pass"}`, { card, version }));
    } catch (error) {
      if (this.#sending === sending) this.#sending = null;
      this.redraw();
      feed.refresh();
      throw error;
    } finally {
      clearTimeout(slow);
    }
  }

  #editPlan() {
    const close = () => {
      this.#planEditor = null;
      this.redraw();
    };
    this.#planEditor = new PlanEditor(this.view, this.feed, this.redraw, close);
    this.redraw();
    if (usesKeyboard())
      /** @type {HTMLElement?} */ (document.querySelector(".hand .card"))?.focus();
  }

  async #resign() {
    const warning = t("table.resign.warning");
    if (await confirmed(t("table.resign.title"), warning, t("table.resign.verb")))
      await this.feed.take(post(`${this.feed.path}/resign`));
  }
}
