// The seats and the four rows of cards.
/** @import {GameEvent, Seat, View} from "../types.js" */
import {
  cardFace,
  DECK,
  openPlace,
  spokenRank,
  spokenSuit,
  suitOf,
  SUITS,
  written,
} from "../game/cards.js";
import { isMove } from "../game/log.js";
import { nameOf, seatNumber } from "../game/names.js";
import { isReached } from "../game/rules.js";
import { cardsText, isAway, pointsText } from "../game/words.js";
import { el } from "../page/elements.js";
import { listed, sentences, t } from "../page/language.js";

const MOST_IN_A_ROW = 5;
const MOST_MARKERS = 4;

/** @param {View} view @param {GameEvent[]} moves Those of the deal so far. */
export function felt(view, moves) {
  const last = moves.at(-1);
  const latest = last?.type === "played" ? last.card : "";
  const { length } = view.seats;
  const perRow = length > MOST_IN_A_ROW ? Math.ceil(length / 2) : length;
  const boxes = view.seats.map((seat) => seatBox(view, seat, moves));
  const seats = el("ul", { class: length > MOST_IN_A_ROW ? "seats two-rows" : "seats" }, ...boxes);
  seats.style.setProperty("--per-row", String(perRow));
  return el(
    "section",
    { class: "felt", "aria-label": t("felt.label") },
    seats,
    el("div", { class: "board" }, ...SUITS.map((suit) => row(view, suit, latest))),
  );
}

/** @param {View} view @param {Seat} seat @param {GameEvent[]} moves */
function seatBox(view, seat, moves) {
  const name = nameOf(view, seat);
  const isOnTurn = view.turn === seat.seat;
  const trouble = troubleOf(view, seat);
  const move = moves
    .filter(isMove)
    .findLast((each) => each.type !== "resigned" && each.seat === seat.seat);
  const hasEnded = seat.state === "out" || seat.state === "forfeited";
  return el(
    "li",
    { class: isOnTurn ? "seat on-turn" : "seat", "aria-current": isOnTurn && "true" },
    seatNumber(seat),
    el("b", { title: name }, name),
    hasEnded
      ? el("span", { class: "ended" }, t(seat.state === "out" ? "felt.out" : "felt.forfeited"))
      : backs(seat.cards),
    el(
      "span",
      { class: "lately" },
      seat.passes_left !== null && passMarkers(seat.passes_left, view.rules.passes ?? 0),
      move && el("span", { class: "did", "data-key": move.version }, inBrief(move)),
    ),
    view.results.length > 0 && el("span", { class: "points" }, pointsText(seat.penalty)),
    trouble && el("span", { class: "trouble" }, trouble),
  );
}

/** @param {number} cards */
function backs(cards) {
  const fan = Array.from({ length: cards }, () => el("span", { class: "back" }));
  const label = { role: "img", "aria-label": cardsText(cards) };
  return el(
    "span",
    { class: "held", ...label },
    el("span", { class: "backs" }, ...fan),
    String(cards),
  );
}

/** @param {number} left @param {number} limit */
export function passMarkers(left, limit) {
  const marker = (/** @type {number} */ index) =>
    el("span", { class: index < left ? "marker" : "marker spent" });
  const label = t("felt.passes", { count: left });
  const markers =
    limit > MOST_MARKERS ? [marker(0), String(left)] : [...Array(limit).keys()].map(marker);
  return el("span", { class: "markers", role: "img", "aria-label": label }, ...markers);
}

/** @param {View} view @param {Seat} seat */
function troubleOf(view, seat) {
  if (seat.resigned_by === "clock") return t("felt.timedOut");
  if (seat.resigned) return t("felt.resigned");
  if (seat.timeouts) return t("felt.missed");
  return isAway(view, seat) && t("felt.away");
}

/** @param {GameEvent} move */
function inBrief(move) {
  return move.type === "played" ? written(move.card) : t("felt.pass");
}

/** @param {View} view @param {string} suit @param {string} latest */
function row(view, suit, latest) {
  const cards = DECK.filter((card) => suitOf(card) === suit);
  const laid = cards.filter((card) => view.table.includes(card));
  const loose = laid.filter((card) => !isReached(view.rules, card, view.table));
  const list = (/** @type {string[]} */ some) => listed(some.map(spokenRank)) || t("felt.none");
  const label = sentences(
    t("felt.row", {
      suit: spokenSuit(suit),
      laid: list(laid.filter((card) => !loose.includes(card))),
      open: list(cards.filter((card) => view.open.includes(card))),
    }),
    loose.length > 0 && t("felt.loose", { cards: list(loose) }),
  );
  const places = cards.map((card) => {
    if (view.open.includes(card)) return openPlace(card);
    if (!laid.includes(card)) return el("span", { class: "place" });
    return cardFace("span", card, { loose: loose.includes(card), latest: card === latest });
  });
  return el("div", { class: "suit", role: "img", "aria-label": label }, ...places);
}
