/** @import {Me, View} from "../types.js" */
import { waitsForHolidays } from "../game/words.js";
import { ownRow } from "../home/game-row.js";
import {
  button,
  choice,
  el,
  form,
  muted,
  panel,
  rows,
  submitButton,
  valueIn,
} from "../page/elements.js";
import { amountOf, day, moment, sentences, t } from "../page/language.js";
import { send } from "../server/api.js";
import { secondsUntil, serverTime } from "../server/clock.js";

const DAY = 86_400_000;
const USUAL_DAYS = 7;

/** @param {Me} player @param {View[]} games The player's open games. @param {() => unknown} refresh */
export function holidayPanel({ away_until, away_days_left }, games, refresh) {
  // A holiday's days count from its start, so a change moves its end by whole days.
  const end = (/** @type {number} */ days) =>
    (away_until ? Date.parse(away_until) : serverTime()) + days * DAY;
  const fewest = away_until ? 1 - Math.ceil(secondsUntil(away_until) / (DAY / 1000)) : 1;
  const offered = Array.from({ length: away_days_left - fewest + 1 }, (_, index) => fewest + index);
  const inWords = (/** @type {number} */ days) =>
    t("holiday.length", {
      length: amountOf("day", days - fewest + 1),
      day: day(end(days), { weekday: "short", day: "numeric", month: "short" }),
    });
  const length = choice(
    { name: "days" },
    offered,
    away_until ? 0 : Math.min(USUAL_DAYS, away_days_left),
    inWords,
  );
  const hurried = games.filter(
    (view) => view.you && !view.seats[view.you.seat].resigned && !waitsForHolidays(view),
  );

  /** @param {HTMLFormElement} filled */
  async function leave(filled) {
    const until = new Date(end(Number(valueIn(filled, "days")))).toISOString();
    await send("PUT", "/me/away", { body: { until } });
    await refresh();
    filled.reset();
  }

  const comeBack = () => send("DELETE", "/me/away").then(refresh);
  return panel(
    t("holiday.title"),
    away_until && el("p", {}, t("holiday.until", { time: moment(away_until) })),
    muted(
      sentences(t("holiday.text"), t("holiday.left", { count: away_days_left }), t("holiday.undo")),
    ),
    hurried.length > 0 && el("p", { class: "warning" }, t("holiday.hurried")),
    hurried.length > 0 && rows(...hurried.map((view) => ownRow(view))),
    offered.length > 0 &&
      form(
        leave,
        el("label", {}, t("holiday.for"), length),
        submitButton(away_until ? t("holiday.change") : t("holiday.go")),
      ),
    away_until && button(t("holiday.back"), comeBack),
  );
}
