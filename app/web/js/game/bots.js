// The levels of the bots, as players know them.
/** @import {Attributes} from "../page/elements.js" */
import { choice, el } from "../page/elements.js";
import { isKey, t } from "../page/language.js";
import { read, write } from "../storage/local.js";

/** The weakest comes first, and is a newcomer's. */
export const LEVELS = /** @type {const} */ (["random", "steady", "expert"]);

/** @typedef {typeof LEVELS[number]} Level */

/** @param {string} level */
export function nameOfLevel(level) {
  const key = `level.${level}`;
  return isKey(key) ? t(key) : level;
}

/** The level that the player chose last. @returns {Level} */
export function usualLevel() {
  return LEVELS.find((level) => level === read("level")) ?? LEVELS[0];
}

/** @param {string} level */
export function rememberLevel(level) {
  write("level", level);
}

/** @param {string} label @param {Attributes} attributes @param {string} chosen */
export function levelField(label, attributes, chosen = usualLevel()) {
  const describe = (/** @type {any} */ level) => t(`level.${/** @type {Level} */ (level)}.about`);
  return el("label", { class: "level" }, label, choice(attributes, [...LEVELS], chosen, describe));
}
