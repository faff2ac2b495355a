// Brings what is shown up to the newest view, one move at a time. It stops at a deal's end until
// the player has seen it.
/** @import {GameEvent, View} from "../types.js" */
/** @import {Feed} from "./feed.js" */
import { hasEffect, isOwnMove } from "../game/log.js";
import { stepped } from "../game/step.js";
import { isMyTurn } from "../game/words.js";
import { pause } from "../page/timing.js";
import { keepGetting } from "../server/api.js";
import { secondsUntil } from "../server/clock.js";
import { fastMoves } from "../storage/local.js";
import { keepNotes, notesOn } from "../storage/notes.js";

// After a long absence, only the last few moves are worth watching.
const MOST_STEPS = 12;
// Watching them all takes at most a quarter of the time that the player has left.
const PAUSE_FOR_EACH_SECOND_LEFT = 1000 / 4 / MOST_STEPS;
const SPECTATORS_WAIT = 6000;
const SECONDS_KEPT_TO_MOVE = 60;

export class Playback {
  #isRunning = false;
  #wake = () => {};

  /** @param {Feed} feed @param {(view: View) => void} onShow */
  constructor(feed, onShow) {
    this.feed = feed;
    this.shown = feed.newest;
    this.onShow = onShow;
  }

  /** Start from the last move of a deal, if its end is still to be seen. */
  async rewindToUnseenEnding() {
    const { log, path, signal, newest } = this.feed;
    const ending = log.findLast((event) => hasEffect(event, "deal_ended"));
    if (ending && newest.you && this.#isUnseen(ending))
      this.shown = await keepGetting(`${path}?at=${ending.version - 1}`, signal);
  }

  /** The player has seen the result of this deal. @param {number} deal */
  dismiss(deal) {
    keepNotes(this.feed.newest.id, { resultRead: deal });
    this.#wake();
  }

  async catchUp() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.shown !== this.feed.newest) await this.#step();
    } finally {
      this.#isRunning = false;
    }
  }

  async #step() {
    const { shown, feed } = this;
    const { newest } = feed;
    await feed.fetchLogOf(newest);
    const leadsThere = feed.hasLogOf(shown) && feed.hasLogOf(newest);
    const ahead = leadsThere ? feed.log.slice(shown.version, newest.version) : [];
    const event = shown.deal ? ahead[0] : ahead.find((next) => hasEffect(next, "dealt"));
    if (!event) return this.#show(newest);
    if (!shown.deal) return this.#showDealtBy(event, newest);
    // Drawing each of a long run of moves would hold a slow phone for seconds.
    const unwatched = ahead.slice(0, -MOST_STEPS);
    const ending = unwatched.findIndex((next) => hasEffect(next, "deal_ended"));
    const skipped = ending < 0 ? unwatched : unwatched.slice(0, ending);
    if (skipped.length)
      return this.#show(skipped.reduce((view, next) => stepped(view, next), shown));
    if (!isOwnMove(event, shown.you?.seat)) await this.#pause(event, newest);
    if (!hasEffect(event, "deal_ended"))
      return this.#show(event.version === newest.version ? newest : stepped(shown, event));
    this.#show(stepped(shown, event));
    await this.#pause(event, newest);
    const giveUpAt = newest.you ? Infinity : performance.now() + SPECTATORS_WAIT;
    while (this.#isUnseen(event) && performance.now() < giveUpAt && !feed.signal.aborted)
      await Promise.race([pause(250), new Promise((wake) => (this.#wake = () => wake(null)))]);
    await this.#showDealtBy(event, feed.newest);
  }

  /** Whether this end of a deal is worth staying at. It never costs the player their turn.
   * @param {GameEvent} ending */
  #isUnseen(ending) {
    const { newest, log } = this.feed;
    const isOvertaken = log
      .slice(ending.version)
      .some((event) => hasEffect(event, "deal_ended") || isOwnMove(event, newest.you?.seat));
    const isRead = (notesOn(newest.id).resultRead ?? 0) >= newest.results.length;
    const isPressed =
      secondsToMove(newest) < Math.min(newest.turn_seconds / 2, SECONDS_KEPT_TO_MOVE);
    return newest.status === "playing" && !isOvertaken && !isRead && !isPressed;
  }

  /** A new hand is not in the log, and has to be asked for.
   * @param {GameEvent} event @param {View} newest */
  async #showDealtBy({ version }, newest) {
    const { path, signal } = this.feed;
    this.#show(
      version === newest.version ? newest : await keepGetting(`${path}?at=${version}`, signal),
    );
  }

  /** @param {GameEvent} event @param {View} newest */
  async #pause(event, newest) {
    if (newest.version - event.version >= MOST_STEPS) return;
    const secondsLeft = secondsToMove(newest);
    await pause(Math.min(fastMoves.isOn() ? 60 : 650, secondsLeft * PAUSE_FOR_EACH_SECOND_LEFT));
  }

  /** @param {View} view */
  #show(view) {
    this.feed.signal.throwIfAborted();
    this.onShow((this.shown = view));
  }
}

/** @param {View} view */
function secondsToMove(view) {
  return isMyTurn(view) && view.deadline ? secondsUntil(view.deadline) : Infinity;
}
