// The player's own cards, as buttons. Those that fit are raised.
/** @import {View} from "../types.js" */
import { cardFace, spoken } from "../game/cards.js";
import { badge, el } from "../page/elements.js";
import { listed, t } from "../page/language.js";

/**
 * @param {View} view
 * @param {(card: string) => void} onTap Also for a card that cannot be played, to say why.
 * @param {boolean} mayMove
 * @param {string} [sending] The card whose move is on its way to the server.
 */
export function handToPlay({ you }, onTap, mayMove, sending) {
  const { hand: cards = [], playable = [] } = you ?? {};
  const faces = cards.map((card) => {
    const fits = playable.includes(card);
    return cardFace(
      "button",
      card,
      { raised: fits, sending: card === sending },
      {
        "aria-label": fits ? listed([spoken(card), t("hand.playable")]) : spoken(card),
        "data-meaning": `play ${card}`,
        "aria-disabled": String(!(fits && mayMove)),
        "aria-busy": card === sending && "true",
        // Tab stops at the playable cards; the arrow keys reach the rest.
        tabindex: fits || (!playable.length && card === cards[0]) ? 0 : -1,
        onclick: () => onTap(card),
      },
    );
  });
  return hand(faces);
}

/** @param {View} view @param {(card: string) => void} onTap @param {string[]} chosen In order. */
export function handToPlan({ you }, onTap, chosen) {
  const { hand: cards = [], playable = [] } = you ?? {};
  const faces = cards.map((card) => {
    const [fits, order] = [playable.includes(card), chosen.indexOf(card) + 1];
    return cardFace(
      "button",
      card,
      { raised: fits, chosen: order > 0 },
      {
        "aria-label": listed([
          spoken(card),
          ...(fits ? [t("hand.fits")] : []),
          ...(order ? [t("hand.order", { order })] : []),
        ]),
        "aria-pressed": String(order > 0),
        onclick: () => onTap(card),
      },
      order > 0 && badge(String(order)),
    );
  });
  return hand(faces);
}

/** @param {HTMLElement[]} faces */
function hand(faces) {
  const attributes = { class: "hand", role: "group", "aria-label": t("hand.label"), onkeydown };
  const element = el("div", attributes, ...faces);
  const perRow = faces.length > 7 ? Math.ceil(faces.length / 2) : faces.length;
  element.style.setProperty("--per-row", String(perRow));
  return element;
}

/** @param {KeyboardEvent} event */
function onkeydown({ key, target }) {
  const card = /** @type {Element} */ (target);
  const next = { ArrowLeft: card.previousElementSibling, ArrowRight: card.nextElementSibling }[key];
  if (next instanceof HTMLElement) next.focus();
}
