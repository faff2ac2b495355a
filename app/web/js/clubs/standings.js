// A club's standings, and the chart of its ratings.
/** @import {Player, RatingsAt, Standing} from "../types.js" */
/** @import {ClubState} from "./club-page.js" */
import { chart, svg } from "../page/chart.js";
import { dotted, el, muted, panel, table } from "../page/elements.js";
import { day, t } from "../page/language.js";
import { me } from "../storage/player.js";

const LINES = 6;

/**
 * @param {ClubState} state
 * @param {(person: Player) => string} nameOf
 * @param {string} season Its first day, if one is chosen.
 * @param {(day: string) => unknown} onSeason
 */
export function standingsPanel({ club, standings, struck, history }, nameOf, season, onSeason) {
  const onchange = (/** @type {any} */ { target }) =>
    target.validity.valid && onSeason(target.value);
  const day = el("input", {
    type: "date",
    min: "2000-01-01",
    max: "9999-12-31",
    value: season,
    onchange,
  });
  const seasonField = el("label", { class: "inline" }, t("standings.since"), day);
  const struckNote = struck > 0 && muted(t("standings.struck", { count: struck }));
  if (!standings.length)
    return panel(
      t("standings.title"),
      muted(season ? t("standings.noneSince") : t("standings.none")),
      struckNote,
      season && seasonField,
    );
  const isLeague = club.format === "league";
  const players = standings.map(({ player }) => player);
  const own = players.slice(LINES).filter(({ id }) => id === me()?.id);
  const charted = [...players.slice(0, LINES - own.length), ...own];
  return panel(
    t("standings.title"),
    table(
      t("standings.table"),
      [t("scores.player"), t("career.wins"), isLeague ? t("career.place") : t("standings.rating")],
      standings.map((row) => [
        about(row, nameOf(row.player), isLeague),
        Number(row.wins.toFixed(2)),
        isLeague ? row.mean_place.toFixed(2) : row.rating.toFixed(1),
      ]),
    ),
    muted(isLeague ? t("standings.byPlace") : t("standings.text")),
    standings.some((row) => row.is_provisional) &&
      muted(isLeague ? t("standings.fewGames") : t("standings.newcomers")),
    struckNote,
    history.length > 0 && ratingsChart(history, charted, nameOf),
    seasonField,
  );
}

/** @param {Standing} row @param {string} name @param {boolean} isLeague */
function about(row, name, isLeague) {
  const [low, high] = row.interval.map((end) => end.toFixed(1));
  const facts = dotted(
    row.is_provisional && el("b", {}, t("standings.provisional")),
    t("count.games", { count: row.games }),
    !isLeague && t("standings.place", { place: row.mean_place.toFixed(1) }),
    t("standings.interval", { low, high }),
    t("standings.points", { points: row.mean_penalty.toFixed(1) }),
    !row.is_clear_of_next && el("i", {}, t("standings.close")),
  );
  return [`${row.rank}. ${name}`, el("span", { class: "muted" }, ...facts)];
}

/** @param {RatingsAt[]} history @param {Player[]} players @param {(person: Player) => string} nameOf */
function ratingsChart(history, players, nameOf) {
  const lines = players.map(({ id }) => [0, ...history.map(({ ratings }) => ratings[id] ?? 0)]);
  const [low, high] = [
    Math.floor(Math.min(...lines.flat())),
    Math.ceil(Math.max(1, ...lines.flat())),
  ];
  const dayOf = (/** @type {number} */ index) => day(history.at(index)?.at ?? 0);
  const levels = [low, Math.round((low + high) / 2), high];
  const axes = { steps: history.length, low, high, levels, ends: [dayOf(0), dayOf(-1)] };
  const drawing = chart(t("standings.chart"), axes, (x, y) =>
    lines.map((line, number) =>
      svg("polyline", {
        class: `line-${number}`,
        points: line.map((rating, step) => `${x(step)},${y(rating)}`).join(" "),
      }),
    ),
  );
  const keys = players.map((player, number) =>
    el(
      "li",
      {},
      svg(
        "svg",
        { viewBox: "0 0 24 6", "aria-hidden": "true" },
        svg("polyline", { class: `line-${number}`, points: "0,3 24,3" }),
      ),
      nameOf(player),
    ),
  );
  // Drawing keeps an old SVG as it is, so a chart that differs must have another key.
  const key = JSON.stringify([lines, dayOf(0), dayOf(-1)]);
  return el("figure", { class: "chart", "data-key": key }, drawing, el("ul", {}, ...keys));
}
