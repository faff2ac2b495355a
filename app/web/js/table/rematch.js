// How a finished game's rematch stands, and the way to the next game that the player can play.
/** @import {View} from "../types.js" */
/** @import {Feed} from "./feed.js" */
import { isInvited, isOpen } from "../game/seats.js";
import { enter } from "../home/joining.js";
import { el } from "../page/elements.js";
import { t } from "../page/language.js";
import { get, post, postOnce } from "../server/api.js";
import { notesOn } from "../storage/notes.js";

export class Rematch {
  /** @type {View?} */
  #next = null;

  /** @param {Feed} feed @param {() => void} redraw */
  constructor(feed, redraw) {
    this.feed = feed;
    this.redraw = redraw;
  }

  async read() {
    const { newest, path, signal } = this.feed;
    this.#next = newest.you && newest.has_rematch ? await get(`${path}/rematch`, signal) : null;
    this.redraw();
  }

  news() {
    const next = this.#next;
    if (!next) return null;
    const link = el("a", { href: `#/game/${next.id}` }, t("rematch.open"));
    return el("p", { class: "news" }, stateOf(next), " ", link);
  }

  play() {
    return enter(() => nextGameAfter(this.feed.newest));
  }
}

/** @param {View} next */
function stateOf(next) {
  if (next.ended_at) return t("rematch.played");
  if (next.status === "playing") return next.you ? t("rematch.playing") : t("rematch.without");
  return isOpenToMe(next) ? t("rematch.asked") : t("rematch.full");
}

/** @param {View} view */
function isOpenToMe(view) {
  if (view.you) return !view.ended_at && !view.seats[view.you.seat].resigned;
  return (
    isInvited(view) ||
    (view.status === "waiting" && view.seats.some(isOpen) && !notesOn(view.id).isRemoved)
  );
}

/** A game has only one rematch. If that is finished, its own comes next, and if it is closed to
 * the player, a new game like it does. @param {View} ended @returns {Promise<View>} */
async function nextGameAfter(ended) {
  /** @type {View} */
  const next = await post(`/games/${ended.id}/rematch`);
  if (isOpenToMe(next)) return next;
  if (next.you && next.ended_at) return nextGameAfter(next);
  const { seats, rules, turn_seconds, listed, club } = ended;
  const bots = seats.flatMap(({ bot }) => bot ?? []);
  return postOnce("/games", club ? { club: club.id, bots } : { rules, turn_seconds, listed, bots });
}
