// What a player sees when their game is finished, and what they can do next.
/** @import {NewGame, View} from "../types.js" */
/** @import {Rematch} from "./rematch.js" */
import { clubLink } from "../clubs/link.js";
import { LEVELS, nameOfLevel } from "../game/bots.js";
import { isAgainstBots, pointsText } from "../game/words.js";
import { startGame } from "../home/joining.js";
import { svg } from "../page/chart.js";
import { button, buttons, el, muted } from "../page/elements.js";
import { ordinal, parts, t } from "../page/language.js";

const CONFETTI = 28;

/** @param {View} view @param {Rematch} rematch @param {boolean} isFresh The player has not seen this end before. */
export function outcome(view, rematch, isFresh) {
  const standings =
    view.club && muted(...parts("outcome.standings", { club: clubLink(view.club) }));
  if (!view.you) return standings;
  const { seat, place, penalty, resigned } = view.seats[view.you.seat];
  const hasWon = place === 1 && !resigned;
  const worst = view.results.reduce((a, b) => (b.penalties[seat] > a.penalties[seat] ? b : a));
  const review = {
    class: hasWon ? "button primary" : "button",
    href: `#/game/${view.id}/replay/${worst.deal}`,
  };
  const values = {
    place: ordinal(place ?? 0),
    seats: view.seats.length,
    points: pointsText(penalty),
  };
  return el(
    "div",
    { class: "outcome column" },
    hasWon && isFresh && confetti(),
    el(
      "p",
      { class: hasWon ? "placing won" : "placing" },
      hasWon && trophy(),
      hasWon ? t("outcome.won", values) : t("outcome.placed", values),
    ),
    rematch.news(),
    buttons(
      el("a", review, t("outcome.review")),
      button(t("outcome.again"), () => rematch.play(), { class: hasWon ? "" : "primary" }),
    ),
    hasWon && nextLevel(view),
    standings,
  );
}

/** After a win against bots, offer the same game against stronger ones. @param {View} view */
function nextLevel(view) {
  const beaten = LEVELS.findLastIndex((level) => view.seats.some(({ bot }) => bot === level));
  const next = LEVELS.at(beaten + 1);
  if (!next || !isAgainstBots(view)) return null;
  const { rules, turn_seconds, seats } = view;
  const settings = /** @type {NewGame} */ ({
    rules,
    turn_seconds,
    bots: seats.slice(1).map(() => next),
  });
  const label = t("outcome.nextLevel", { level: nameOfLevel(next) });
  return button(label, () => startGame(settings, next));
}

function trophy() {
  return svg(
    "svg",
    { class: "trophy", viewBox: "0 0 48 48", "aria-hidden": "true" },
    svg("path", { class: "handles", d: "M13 10H5c0 9 4 13 10 14M35 10h8c0 9-4 13-10 14" }),
    svg("path", { d: "M12 5h24v12c0 8-4 12-9 14v6h7l2 7H12l2-7h7v-6c-5-2-9-6-9-14z" }),
    svg("path", { class: "seven", d: "M19 12h10l-6 12" }),
  );
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const piece = el("span");
    // The steps are coprime with the count, which scatters the pieces alike at every redraw.
    piece.style.setProperty("--across", String(((index * 11) % CONFETTI) / CONFETTI));
    piece.style.setProperty("--late", String(((index * 5) % CONFETTI) / CONFETTI));
    return piece;
  });
  return el("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
}
