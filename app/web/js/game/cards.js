/** @import {Attributes, Child} from "../page/elements.js" */
import { el } from "../page/elements.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const SUITS = ["S", "H", "D", "C"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

// U+FE0E keeps phones from drawing the suits as emoji.
/** @type {Record<string, string>} */
const PIPS = { S: "♠\uFE0E", H: "♥\uFE0E", D: "♦\uFE0E", C: "♣\uFE0E" };
/** @type {Record<string, string>} */
const RANK_WORDS = { A: "ace", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
export const SUIT_WORDS = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

/** @param {string} card */
const rankOf = (card) => card.slice(0, -1);
/** @param {string} card */
export const suitOf = (card) => card.slice(-1);
/** @param {string} card */
export const spokenRank = (card) => RANK_WORDS[rankOf(card)] ?? rankOf(card);
/** @param {string} card */
export const spoken = (card) => `${spokenRank(card)} of ${SUIT_WORDS[suitOf(card)]}`;
/** @param {string} card */
export const written = (card) => rankOf(card) + PIPS[suitOf(card)];

/**
 * @param {"span" | "button"} tag
 * @param {string} card
 * @param {Record<string, boolean>} looks Whether it has each of these classes.
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function cardFace(tag, card, looks = {}, attributes = {}, ...children) {
  const classes = Object.entries({ card: true, red: "HD".includes(suitOf(card)), ...looks });
  return el(
    tag,
    {
      class: classes.flatMap(([name, has]) => (has ? [name] : [])).join(" "),
      "data-key": card,
      "data-card": card,
      "aria-label": spoken(card),
      role: tag === "span" && "img",
      ...attributes,
    },
    el("span", { class: "rank", "data-mark": rankOf(card) }),
    el("span", { class: "pip", "data-mark": PIPS[suitOf(card)] }),
    ...children,
  );
}

/** An empty place on the table that would take this card. @param {string} card */
export function openPlace(card) {
  return el("span", { class: "place open" }, el("span", {}, rankOf(card)));
}
