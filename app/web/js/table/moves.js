// The log in words.
/** @import {GameEvent, View} from "../types.js" */
import { saveButton } from "../evidence/saving.js";
import { isMove, isOwnMove } from "../game/log.js";
import { isAgainstBots, narration } from "../game/words.js";
import { el, panel } from "../page/elements.js";
import { t } from "../page/language.js";

/** @param {View} view @param {GameEvent[]} log @param {number} lastLook A version. */
export function unseenMoves(view, log, lastLook) {
  // Whoever makes a move has looked, on whichever device.
  const lastMove = log.findLast((event) => isOwnMove(event, view.you?.seat))?.version ?? 0;
  return log.slice(Math.max(lastLook, lastMove)).filter(isMove);
}

/** @param {View} view @param {GameEvent[]} moves */
export function unseenPanel(view, moves) {
  return moves.length > 0 && panel(t("moves.since"), list(view, moves, t("moves.latest")));
}

/** The list is long, so it is built only while it is open.
 * @param {View} view @param {GameEvent[]} log @param {boolean} isOpen @param {() => void} toggle */
export function allMoves(view, log, isOpen, toggle) {
  return el(
    "details",
    { class: "panel" },
    el("summary", { onclick: toggle }, t("moves.all")),
    isOpen && list(view, log.filter(isMove), t("moves.all")),
    // Against people, a panel of its own offers this.
    isOpen && isAgainstBots(view) && el("p", { class: "saving" }, saveButton(view.id)),
  );
}

/** @param {View} view @param {GameEvent[]} moves @param {string} label */
function list(view, moves, label) {
  const items = moves.map((move) => el("li", { "data-key": move.version }, narration(view, move)));
  return el("ol", { class: "moves", tabindex: 0, "aria-label": label }, ...items);
}
