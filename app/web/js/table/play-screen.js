// A game in play or finished: the table, the player's controls, and what has happened.
/** @import {Chat} from "../chat/chat.js" */
/** @import {Child} from "../page/elements.js" */
/** @import {GameEvent, View} from "../types.js" */
/** @import {Feed} from "./feed.js" */
/** @import {Playback} from "./playback.js" */
/** @import {Rematch} from "./rematch.js" */
import { evidencePanel } from "../evidence/saving.js";
import { spoken } from "../game/cards.js";
import { isMove, movesOfDeal } from "../game/log.js";
import { nameOf } from "../game/names.js";
import {
  deadlineToShow,
  dealOf,
  headline,
  isAgainstBots,
  isAway,
  isLive,
  isMyTurn,
  narration,
  roundOf,
  takeover,
} from "../game/words.js";
import { refreshBadges } from "../home/inbox.js";
import { countdown } from "../page/countdown.js";
import { button, dotted, el, muted } from "../page/elements.js";
import { listed, moment, t } from "../page/language.js";
import { announce } from "../page/notices.js";
import { chime } from "../page/sound.js";
import { notesOn } from "../storage/notes.js";
import { Controls } from "./controls.js";
import { felt } from "./felt.js";
import { legend } from "./hints.js";
import { drawWithMotion } from "./motion.js";
import { allMoves, unseenMoves, unseenPanel } from "./moves.js";
import { outcome } from "./outcome.js";
import { resultInBrief, resultPanel, scoresPanel } from "./scores.js";

export class PlayScreen {
  #showsAllMoves = false;
  #announced = "";

  /** @param {Feed} feed @param {Playback} playback @param {Rematch} rematch
   * @param {Chat} chat @param {() => void} redraw */
  constructor(feed, playback, rematch, chat, redraw) {
    this.feed = feed;
    this.playback = playback;
    this.rematch = rematch;
    this.chat = chat;
    this.view = feed.newest;
    this.redraw = redraw;
    this.controls = new Controls(feed, redraw);
  }

  /** @param {View} view */
  show(view, { isFirstLook = false } = {}) {
    const [before, last] = [this.view, this.feed.log[view.version - 1]];
    if (view.deal && last && view.version > before.version) announce(narration(view, last));
    this.view = view;
    this.controls.show(view);
    drawWithMotion(isFirstLook ? null : before, view, this.redraw);
    if (view !== this.feed.newest || view.hash === this.#announced) return;
    if (isMyTurn(view) && this.#announced && last?.type !== "resigned") chime();
    this.#announced = view.hash;
    const cards = listed(view.you?.playable.map(spoken) ?? []) || t("table.nothing");
    announce(isMyTurn(view) ? t("table.yourTurn", { cards }) : headline(view));
    refreshBadges();
  }

  offerFocus() {
    this.controls.offerFocus();
  }

  /**
   * @param {GameEvent[]} log Up to the view that is shown.
   * @param {number} lastLook The version that the player saw before they came, or came back.
   * @param {Child[]} offers
   */
  element(log, lastLook, offers) {
    const { view, redraw } = this;
    const isOver = view.status === "finished";
    const isBetweenDeals = view.turn === null && view.results.length < view.rules.deals;
    const result = isBetweenDeals || isOver ? view.results.at(-1) : this.#unreadResult();
    const moves = movesOfDeal(log, view.deal);
    const unseen = unseenMoves(view, log, lastLook);
    // On a phone both panels are below the hand, so a line beside it points to one.
    const news =
      (result && moves.length < view.seats.length && resultInBrief(view, result)) ||
      (unseen.length > view.seats.length && t("table.unseen", { count: unseen.length }));
    const toggleMoves = () => {
      this.#showsAllMoves = !this.#showsAllMoves;
      redraw();
    };
    const dismiss = () => {
      this.controls.withholdFocus();
      this.playback.dismiss(view.results.length);
      redraw();
    };
    const nextDeal = button(t("table.nextDeal"), dismiss, { class: "primary" });
    const hide = button(t("table.hide"), dismiss, { "aria-label": t("table.hideResult") });
    return el(
      "div",
      { class: "game" },
      el(
        "div",
        { class: "tabletop" },
        felt(view, moves),
        el(
          "div",
          { class: "controls" },
          this.#status(isBetweenDeals),
          ...(result && isBetweenDeals
            ? [el("div", { class: "next buttons" }, nextDeal), resultPanel(view, log, result)]
            : this.controls.elements(moves, news)),
          ...(isOver
            ? [outcome(view, this.rematch, lastLook < view.version), scoresPanel(view)]
            : absentees(view)),
        ),
      ),
      el(
        "div",
        { class: "side column" },
        // The next two panels come and go with the turns, which would move a live chat under them.
        isLive(view) && this.chat.panel(),
        unseenPanel(view, unseen),
        result && !isBetweenDeals && resultPanel(view, log, result, !isOver && hide),
        !isLive(view) && this.chat.panel(),
        !isOver && legend(redraw),
        ...offers,
        !isOver && scoresPanel(view),
        allMoves(view, log, this.#showsAllMoves, toggleMoves),
        !isAgainstBots(view) && evidencePanel(view.id),
      ),
    );
  }

  #unreadResult() {
    const { id, results } = this.view;
    return results.length > (notesOn(id).resultRead ?? 0) ? results.at(-1) : null;
  }

  /** @param {boolean} isBetweenDeals */
  #status(isBetweenDeals) {
    const { view, feed } = this;
    // A turn that is being played back may be one on which the player never had a choice.
    const coming =
      isMyTurn(view) &&
      feed.log
        .slice(view.version)
        .filter(isMove)
        .find(({ seat }) => seat === view.turn);
    const mover = coming && coming.by !== "player" && coming.by !== "bot" ? coming.by : null;
    const fact = !view.you
      ? dotted(t("table.watching"), roundOf(view), dealOf(view))
      : isBetweenDeals && isMyTurn(feed.newest)
        ? [t("table.turnWaits")]
        : dotted(roundOf(view), dealOf(view));
    return el(
      "div",
      { class: isMyTurn(view) && !mover ? "status mine" : "status" },
      el("h1", {}, mover ? t(`status.by.${mover}`) : headline(view)),
      // The clock that is running, also while earlier moves are still being shown.
      el(
        "span",
        { class: "muted" },
        el("span", {}, ...fact),
        countdown(deadlineToShow(feed.newest)),
      ),
      this.chat.button(),
    );
  }
}

/** @param {View} view */
function absentees(view) {
  return view.seats.map((seat) => {
    const name = nameOf(view, seat);
    if (seat.resigned) return muted(takeover(name, seat.resigned_by));
    if (!seat.away_until || !isAway(view, seat)) return null;
    return muted(t("table.away", { name, until: moment(seat.away_until) }));
  });
}
