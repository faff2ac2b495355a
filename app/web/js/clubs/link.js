import { isolated } from "../game/names.js";
import { el } from "../page/elements.js";
import { duration, t } from "../page/language.js";

/** @param {{id: string, name: string}} club */
export function clubLink({ id, name }) {
  return el("a", { href: `#/club/${id}` }, isolated(name));
}

/** @param {{accept_seconds: number}} league */
export function leagueText({ accept_seconds }) {
  return t("club.league.accept", { time: duration(accept_seconds) });
}
