// Cards on the move. The table is drawn first, and each card then travels to where it was drawn.
/** @import {View} from "../types.js" */
import { fastMoves } from "../storage/local.js";

/** @typedef {{card: HTMLElement, from: DOMRect, order: number, isDealt?: boolean}} Journey */

const FLIGHT = 380;
const GAP_BETWEEN_CARDS = 35;
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Call `redraw`, and show how the table has got from one view to the other.
 * @param {View?} before Null if the cards are to be dealt. @param {View} view @param {() => void} redraw
 */
export function drawWithMotion(before, view, redraw) {
  if (prefersStillness.matches || document.hidden) return redraw();
  const held = new Map(
    all(".hand .card").map((card) => [card.dataset.card, card.getBoundingClientRect()]),
  );
  redraw();
  const journeys = before?.deal === view.deal ? afterMove(before, view, held) : dealing();
  // Everything is measured before anything moves, or the page would be laid out again for each card.
  const starts = journeys.map(startOf);
  const speed = fastMoves.isOn() ? 0.4 : 1;
  const duration = FLIGHT * speed;
  const delayOf = (/** @type {Journey} */ { order }) => order * GAP_BETWEEN_CARDS * speed;
  journeys.forEach((journey, index) => {
    const timing = { duration, delay: delayOf(journey), easing: "ease-out" };
    journey.card.animate([starts[index], { transform: "none", zIndex: 2 }], {
      ...timing,
      fill: "backwards",
    });
  });
  // A card cannot rise above its own half of the table, so the half that gets cards rises too.
  const half = journeys[0]?.card.closest(".felt, .controls");
  half?.animate({ zIndex: [1, 1] }, duration + Math.max(...journeys.map(delayOf)));
}

/** @param {View} before @param {View} view @param {Map<string | undefined, DOMRect>} held Where the hand's cards were.
 * @returns {Journey[]} */
function afterMove(before, view, held) {
  if (view.version !== before.version + 1 || before.turn === null) return [];
  const seat = all(".seat")[before.turn].getBoundingClientRect();
  const laid = all(".board .card").filter(
    (card) => !before.table.includes(card.dataset.card ?? ""),
  );
  const closingUp = held.size === view.you?.hand.length ? [] : all(".hand .card");
  return [...laid, ...closingUp].map((card, index) => ({
    card,
    from: held.get(card.dataset.card) ?? seat,
    order: index < laid.length ? index : 0,
  }));
}

/** @returns {Journey[]} */
function dealing() {
  const from = all(".board")[0]?.getBoundingClientRect();
  return [...all(".hand"), ...all(".backs")].flatMap((pile) =>
    all(".card, .back", pile).map((card, order) => ({ card, from, order, isDealt: true })),
  );
}

/** @param {Journey} journey @returns {Keyframe} */
function startOf({ card, from, isDealt }) {
  const to = card.getBoundingClientRect();
  const across = from.x + from.width / 2 - (to.x + to.width / 2);
  const down = from.y + from.height / 2 - (to.y + to.height / 2);
  const size = Math.min(from.width / to.width, 1.4);
  return {
    transform: `translate(${across}px, ${down}px) scale(${size})`,
    zIndex: 2,
    ...(isDealt && { opacity: 0 }),
  };
}

/** @param {string} selector @param {ParentNode} within */
function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}
