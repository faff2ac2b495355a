// All that the browser knows of the rules: enough to draw the moves between two of the server's
// views, to say why a card does not fit, and to deal a shuffle again. The server is the judge.
/** @import {Rules} from "../types.js" */
import { DECK, suitOf } from "./cards.js";

/** What `sevens/1` has in place of the settings that it lacks. */
export const STANDARD = /** @type {const} */ ({
  seats: 4,
  sevens: "laid",
  must_play: false,
  passes: 3,
  tunnel: "off",
  ends: "last",
});

/** @typedef {"standard" | "fanTan" | "tunnel"} NamedSet */

/** @type {Record<NamedSet, Partial<Rules>>} */
export const NAMED_SETS = {
  standard: {},
  fanTan: { sevens: "held", must_play: true, passes: null, ends: "first" },
  tunnel: { tunnel: "one_way" },
};
export const SETS = /** @type {NamedSet[]} */ (Object.keys(NAMED_SETS));

/** The named set that these rules are, whatever the seats and any limit on passes.
 * @param {Partial<Rules>} rules @returns {NamedSet | "house"} */
export function setOf(rules) {
  const kinds = /** @type {const} */ (["sevens", "must_play", "tunnel", "ends"]);
  const own = { ...STANDARD, ...rules };
  const isSame = (/** @type {Partial<Rules>} */ set) =>
    kinds.every((kind) => own[kind] === (set[kind] ?? STANDARD[kind])) &&
    (own.passes === null) === (set.passes === null);
  return SETS.find((name) => isSame(NAMED_SETS[name])) ?? "house";
}

/** @param {number} seats */
export function defaultChips(seats) {
  return Array.from({ length: seats }, (_, rank) => seats - 1 - 2 * rank);
}

/** What these cards cost if they are kept or forfeited. @param {string[]} cards */
export function penaltyOf(cards) {
  return cards.reduce((sum, card) => sum + Math.min((DECK.indexOf(card) % 13) + 1, 10), 0);
}

/** What is missing on each way to a card: from its 7 and, with a tunnel, round the far end.
 * @param {Rules} rules @param {string} card @param {string[]} table */
function waysTo({ tunnel = "off" }, card, table) {
  const suit = DECK.filter((other) => suitOf(other) === suitOf(card));
  // So that the card is in the second half, and the 7 is still in the middle.
  const row = suit.indexOf(card) < 6 ? [...suit].reverse() : suit;
  const missing = (/** @type {string[]} */ cards) => cards.filter((each) => !table.includes(each));
  const position = row.indexOf(card);
  const otherSide = missing(row.slice(0, 7).reverse());
  const near = missing(row.slice(6, position));
  const far = [...otherSide, ...missing(row.slice(position + 1).reverse())];
  const hasTunnel = tunnel !== "off" && position > 6;
  const isNearShut = hasTunnel && tunnel === "one_way" && !otherSide.length;
  return { ways: hasTunnel ? [near, far] : [near], isNearShut };
}

/** The fewest cards that must come before this one, in the order of play.
 * @param {Rules} rules @param {string} card @param {string[]} table */
export function missingBefore(rules, card, table) {
  const { ways, isNearShut } = waysTo(rules, card, table);
  return ways.slice(isNearShut ? 1 : 0).sort((a, b) => a.length - b.length)[0];
}

/** Whether a card on the table is part of its row. A forfeited one may not be yet.
 * @param {Rules} rules @param {string} card @param {string[]} table */
export function isReached(rules, card, table) {
  return waysTo(rules, card, table).ways.some((way) => !way.length);
}

/** @param {Rules} rules @param {string[]} table */
export function openCards(rules, table) {
  return DECK.filter((card) => !table.includes(card) && !missingBefore(rules, card, table).length);
}

/** Who is dealt the card at a position of the shuffled deck.
 * @param {Rules} rules @param {number} deal @param {number} position */
export function seatDealt({ seats }, deal, position) {
  // Only `sevens/2` names its seats, and it deals round the table.
  return seats ? (position + deal - 1) % seats : Math.floor(position / 13);
}
