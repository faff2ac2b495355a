/** @import {Attributes, Child} from "../page/elements.js" */
import { el } from "../page/elements.js";
import { isKey, t } from "../page/language.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const SUITS = ["S", "H", "D", "C"];
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

// U+FE0E keeps phones from drawing the suits as emoji.
/** @type {Record<string, string>} */
const PIPS = { S: "♠\uFE0E", H: "♥\uFE0E", D: "♦\uFE0E", C: "♣\uFE0E" };

/** @param {string} card */
const rankOf = (card) => card.slice(0, -1);
/** @param {string} card */
export const suitOf = (card) => card.slice(-1);
/** @param {string} card */
export function spokenRank(card) {
  const key = `card.${rankOf(card)}`;
  return isKey(key) ? t(key) : rankOf(card);
}
/** @param {string} suit */
export const spokenSuit = (suit) => t(`suit.${/** @type {"S" | "H" | "D" | "C"} */ (suit)}`);
/** @param {string} card */
export const spoken = (card) =>
  t("card.name", { rank: spokenRank(card), suit: spokenSuit(suitOf(card)) });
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
    el("span", {
      class: "corner-mark",
      "data-rank": rankOf(card),
      "data-mark": PIPS[suitOf(card)],
    }),
    ...children,
  );
}

/** An empty place on the table that would take this card. @param {string} card */
export function openPlace(card) {
  return el("span", { class: "place open" }, el("span", {}, rankOf(card)));
}
