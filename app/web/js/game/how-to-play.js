// A game's rules in words: for the Rules dialog, and for the waiting room.
/** @import {Rules} from "../types.js" */
import { byId, el } from "../page/elements.js";
import { listed, sentences, t } from "../page/language.js";
import { defaultChips, setOf, STANDARD } from "./rules.js";
import { signed } from "./words.js";

/** @type {Partial<Rules>} */
let inView = {};

/** The Rules dialog describes these until the page changes. @param {Partial<Rules>} rules */
export function useRules(rules) {
  inView = rules;
}

/** @param {ReturnType<typeof setOf>} set */
export function nameOfSet(set) {
  return t(`set.${set}`);
}

/** How these rules differ from the standard game's. @param {Partial<Rules>} rules */
export function houseRules(rules) {
  const { sevens, must_play, passes, tunnel, ends } = { ...STANDARD, ...rules };
  return sentences(
    sevens !== STANDARD.sevens && t(`rules.sevens.${sevens}`),
    must_play && t("rules.mustPlay"),
    must_play && passes !== null && t("rules.mustPlayForfeits"),
    tunnel !== STANDARD.tunnel && t(`rules.tunnel.${tunnel}`),
    ends !== STANDARD.ends && t(`rules.ends.${ends}`),
  );
}

export function showRules() {
  const rules = { ...STANDARD, ...inView };
  const items = topicsOf(rules).map(([topic, ...text]) =>
    el("li", {}, el("b", {}, topic), sentences(...text)),
  );
  byId("rules-title").textContent = t("rules.title", { set: nameOfSet(setOf(rules)) });
  byId("rules-text").replaceChildren(...items);
  /** @type {HTMLDialogElement} */ (byId("rules")).showModal();
}

/** Each topic's heading, and then its sentences.
 * @param {Required<Pick<Rules, keyof typeof STANDARD>> & Partial<Rules>} rules */
function topicsOf({ seats, sevens, must_play, passes, tunnel, ends, chips = defaultChips(seats) }) {
  return [
    [t("rules.start"), t("rules.aim"), t(`rules.sevens.${sevens}`)],
    [t("rules.play"), t("rules.play.text"), t(`rules.tunnel.${tunnel}`)],
    [
      t("rules.passing"),
      must_play ? t("rules.mustPlay") : t("rules.mayPass"),
      passes === null ? t("rules.noLimit") : t("rules.limit", { count: passes }),
    ],
    [t("rules.points"), t(`rules.ends.${ends}`), t("rules.points.text")],
    [t("rules.winning"), t("rules.winning.text")],
    [
      t("rules.chips"),
      t("rules.ranking"),
      ends === "first" && t("rules.ranking.first"),
      t("rules.chips.text", { chips: listed(chips.map(signed)) }),
    ],
    [
      t("rules.time"),
      must_play ? t("rules.time.mustPlay") : t("rules.time.pass"),
      t("rules.time.twice"),
    ],
    [t("rules.tip"), t(`rules.tip.${must_play ? "mustPlay" : tunnel}`)],
  ];
}
