// A club's standings, and the chart of its ratings.
/** @import {Player, RatingsAt} from "../types.js" */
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
export function standingsPanel({ standings, history }, nameOf, season, onSeason) {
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
  if (!standings.length)
    return panel(t("standings.title"), muted(t("standings.none")), season && seasonField);
  const players = standings.map(({ player }) => player);
  const own = players.slice(LINES).filter(({ id }) => id === me()?.id);
  const charted = [...players.slice(0, LINES - own.length), ...own];
  return panel(
    t("standings.title"),
    table(
      t("standings.table"),
      [t("scores.player"), t("career.wins"), t("standings.rating")],
      standings.map(({ player, games, wins, mean_place, mean_penalty, rating }, index) => [
        [
          `${index + 1}. ${nameOf(player)}`,
          el(
            "span",
            { class: "muted" },
            ...dotted(
              t("count.games", { count: games }),
              t("standings.place", { place: mean_place.toFixed(1) }),
              t("standings.points", { points: mean_penalty.toFixed(1) }),
            ),
          ),
        ],
        Number(wins.toFixed(2)),
        rating.toFixed(1),
      ]),
    ),
    muted(t("standings.text")),
    history.length > 0 && ratingsChart(history, charted, nameOf),
    seasonField,
  );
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
