// Help for someone who is new to the game, or has not been watching.
/** @import {GameEvent, Seat, View} from "../types.js" */
import { cardFace, openPlace, written } from "../game/cards.js";
import { forfeitedBy, isMove } from "../game/log.js";
import { missingBefore, penaltyOf } from "../game/rules.js";
import { cardsText, pointsText } from "../game/words.js";
import { button, el, panel } from "../page/elements.js";
import { listed, sentences, t } from "../page/language.js";
import { knowsTheTable } from "../storage/local.js";
import { passMarkers } from "./felt.js";

/** @param {View} view @param {string} tapped A card that was not played. */
export function whyNotPlayed(view, tapped) {
  const [card, missing] = [
    written(tapped),
    listed(missingBefore(view.rules, tapped, view.table).map(written)),
  ];
  return missing ? t("hint.missing", { card, missing }) : t("hint.notYet", { card });
}

/** What has happened to the player's seat, or is about to. Empty if nothing.
 * @param {View} view @param {Seat} seat @param {GameEvent[]} moves @param {boolean} mayMove */
export function whatToKnow({ you, rules }, seat, moves, mayMove) {
  const last = moves.filter(isMove).findLast((move) => move.seat === seat.seat);
  const forfeited = forfeitedBy(last);
  if (forfeited) {
    const cost = { cards: cardsText(forfeited.length), points: pointsText(penaltyOf(forfeited)) };
    return sentences(seat.timeouts > 0 && t("hint.timeout"), t("hint.forfeited", cost));
  }
  if (!seat.cards && !seat.timeouts) return t("hint.out");
  const isStuck = mayMove && !you?.playable.length;
  const points = pointsText(penaltyOf(you?.hand ?? []));
  const hasFewPasses =
    (mayMove || rules.must_play) &&
    seat.cards > 0 &&
    seat.passes_left !== null &&
    seat.passes_left < 2;
  return sentences(
    seat.timeouts > 0 && t("hint.timeout"),
    last?.by === "rules" && t("hint.passedForYou"),
    isStuck && t("hint.stuck"),
    hasFewPasses && (seat.passes_left ? t("hint.lastPass") : t("hint.noPass", { points })),
  );
}

/** @param {boolean} mayMove */
export function firstTip(mayMove) {
  return mayMove && !knowsTheTable.isOn() && t("hint.tap");
}

/** Shown until the player puts it away. @param {() => void} redraw */
export function legend(redraw) {
  if (knowsTheTable.isOn()) return null;
  /** @type {[HTMLElement, string][]} */
  const marks = [
    [cardFace("span", "8S", { raised: true }), t("legend.raised")],
    [openPlace("6H"), t("legend.open")],
    [passMarkers(2, 3), t("legend.passes")],
    [cardFace("span", "QD", { loose: true }), t("legend.loose")],
  ];
  const items = marks.map(([mark, text]) =>
    el("li", {}, el("span", { class: "sample", "aria-hidden": "true" }, mark), text),
  );
  function putAway() {
    knowsTheTable.set(true);
    redraw();
  }
  return panel(
    t("legend.title"),
    el("ul", { class: "legend" }, ...items),
    button(t("legend.gotIt"), putAway),
  );
}
