// The result of a deal, and the scores of the game.
/** @import {Child} from "../page/elements.js" */
/** @import {DealEnded, GameEvent, Seat, View} from "../types.js" */
import { movesOfDeal } from "../game/log.js";
import { nameOf } from "../game/names.js";
import { cardsText, pointsText, signed } from "../game/words.js";
import { buttons, el, muted, panel, table } from "../page/elements.js";
import { ordinal, sentences, t } from "../page/language.js";

/** @param {View} view @param {DealEnded} result */
export function resultInBrief({ you }, { deal, penalties }) {
  const points = pointsText(penalties[you?.seat ?? 0]);
  return t("scores.brief", { deal, points });
}

/** @param {View} view @param {GameEvent[]} log @param {DealEnded} result @param {Child} [control] */
export function resultPanel(view, log, result, control) {
  const forfeited = movesOfDeal(log, result.deal).flatMap(({ effects }) =>
    effects.flatMap((effect) => (effect.type === "forfeited" ? [effect.seat] : [])),
  );
  /** @param {number} seat @param {number} rank */
  function fate(seat, rank) {
    const kept = result.cards[seat];
    if (!kept.length) return t("scores.out", { place: ordinal(rank + 1) });
    const cards = cardsText(kept.length);
    return forfeited.includes(seat)
      ? t("scores.forfeited", { cards })
      : t("scores.kept", { cards });
  }
  return panel(
    t("scores.result", { deal: result.deal }),
    table(
      t("scores.resultTable"),
      [t("scores.player"), t("scores.points"), t("scores.chips")],
      result.order.map((seat, rank) => [
        [nameOf(view, view.seats[seat]), el("span", { class: "muted" }, fate(seat, rank))],
        result.penalties[seat],
        signed(result.chips[seat]),
      ]),
    ),
    muted(t("scores.penalties")),
    control,
  );
}

/** @param {View} view @param {Seat} seat */
function standing(view, seat) {
  const name = (seat.place ? `${seat.place}. ` : "") + nameOf(view, seat);
  if (seat.resigned_by === "clock") return t("scores.timedOut", { name });
  return seat.resigned ? t("scores.resigned", { name }) : name;
}

/** @param {View} view */
export function scoresPanel(view) {
  if (!view.results.length) return null;
  const ranked = [...view.seats].sort((a, b) => (a.place ?? a.penalty) - (b.place ?? b.penalty));
  const replays = view.results.map(({ deal }) =>
    el(
      "a",
      { class: "button", href: `#/game/${view.id}/replay/${deal}` },
      t("scores.replay", { deal }),
    ),
  );
  return panel(
    view.status === "finished" ? t("scores.final") : t("scores.title"),
    table(
      t("scores.byDeal"),
      [
        t("scores.player"),
        ...view.results.map(({ deal }) => t("scores.deal", { deal })),
        t("scores.total"),
        t("scores.chips"),
      ],
      ranked.map((seat) => [
        [standing(view, seat)],
        ...view.results.map((result) => result.penalties[seat.seat]),
        seat.penalty,
        signed(seat.chips),
      ]),
    ),
    muted(
      sentences(
        t("scores.fewest"),
        view.seats.some((seat) => seat.resigned) && t("scores.resigning"),
      ),
    ),
    buttons(...replays),
  );
}
