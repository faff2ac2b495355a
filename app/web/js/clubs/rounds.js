// A club's latest round, and the organiser's ways to start and stop rounds.
/** @import {Club, Player, Schemas} from "../types.js" */
import { countdown } from "../page/countdown.js";
import { button, choice, dotted, el, panel, rows } from "../page/elements.js";
import { allOf, sentences, t } from "../page/language.js";
import { ask, confirmed } from "../page/notices.js";
import { postOnce, send } from "../server/api.js";

const COUNTS = [1, 2, 3, 5, 10, 20, 50, 100];

/** @param {Club} club @param {Schemas["RoundInPlay"] | undefined} round @param {(person: Player) => string} nameOf */
export function roundPanel({ rounds_left }, round, nameOf) {
  if (!round || (round.status === "ended" && !rounds_left)) return null;
  const { number, tables } = round;
  const listed = tables.map(({ game, status, waiting_for, accept_by }, index) => {
    const names = allOf(waiting_for.map(nameOf));
    const state = {
      waiting: names ? t("round.waitsFor", { names }) : t("status.waiting"),
      playing: names && t("status.toPlay", { name: names }),
      finished: t("round.finished"),
      cancelled: t("status.cancelled"),
    }[status];
    const summary = el(
      "span",
      { class: "summary" },
      t("round.table", { number: index + 1 }),
      el("span", { class: "muted" }, ...dotted(state, countdown(accept_by))),
    );
    return el("li", { "data-key": game }, el("a", { href: `#/game/${game}` }, summary));
  });
  return panel(
    rounds_left
      ? t("round.of", { number, total: number + rounds_left })
      : t("round.number", { number }),
    rows(...listed),
  );
}

/** @param {Club} club @param {() => unknown} refresh */
export function roundButton({ id, format, rounds_left }, refresh) {
  const path = `/clubs/${id}/rounds`;

  async function start() {
    const count = choice({ name: "count" }, COUNTS, 1);
    const content = [
      el("p", {}, sentences(t("club.round.text"), format === "league" && t("club.round.closes"))),
      el("label", {}, t("club.round.count"), count),
    ];
    const verb = t("club.round.verb");
    const choices = { [t("common.goBack")]: "", [verb]: "primary" };
    if ((await ask(t("club.round.title"), content, choices)) !== verb) return;
    await postOnce(path, { count: Number(count.value) });
    await refresh();
  }

  async function stop() {
    const effect = t("club.stop.text");
    if (await confirmed(t("club.stop.title"), effect, t("club.stop.verb")))
      await send("DELETE", path);
    await refresh();
  }

  return rounds_left
    ? button(t("club.stop"), stop)
    : button(t("club.round"), start, { class: "primary" });
}
