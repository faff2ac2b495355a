// A deal's review: one seat's outlook, and its costliest moves.
/** @import {DealEnded, ReviewedMove, View} from "../types.js" */
import { written } from "../game/cards.js";
import { nameOf } from "../game/names.js";
import { chart, svg } from "../page/chart.js";
import { draw } from "../page/drawing.js";
import { button, choice, el, muted, rows } from "../page/elements.js";
import { t } from "../page/language.js";
import { get } from "../server/api.js";
import { Problem } from "../server/problems.js";
import { me } from "../storage/player.js";

const COSTLIEST = 3;

export class Review {
  element = el("section", { class: "review panel" });
  /** @type {ReviewedMove[]?} */
  #moves = null;
  #trouble = "";

  /**
   * @param {View} start
   * @param {DealEnded} result
   * @param {AbortSignal} signal
   * @param {(version: number) => void} goTo Shows the table at a version.
   */
  constructor(start, result, signal, goTo) {
    this.start = start;
    this.result = result;
    this.signal = signal;
    this.goTo = goTo;
    this.seat = start.you?.seat ?? 0;
    this.#draw();
  }

  async load() {
    if (!me()) return;
    this.#trouble = "";
    this.#draw();
    try {
      const path = `/games/${this.start.id}/review?deal=${this.result.deal}`;
      this.#moves = (await get(path, this.signal)).items;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.#trouble = error.status === 429 ? t("review.busy") : error.message;
    }
    this.#draw();
  }

  /** Of the move with this version, if it was a mistake. @param {number} version */
  mistakeAt(version) {
    return this.#moves?.find((move) => move.version === version)?.mistake;
  }

  #draw() {
    draw(this.element, el("h2", {}, t("review.title")), ...this.#contents());
  }

  #contents() {
    if (!me()) return [muted(t("review.forPlayers"))];
    if (this.#trouble)
      return [
        el("p", { class: "warning" }, this.#trouble),
        button(t("review.retry"), () => this.load()),
      ];
    if (!this.#moves) return [muted(t("review.working"))];
    const own = this.#moves.filter((move) => move.seat === this.seat);
    const costliest = own
      .filter((move) => move.mistake)
      .sort((a, b) => (b.mistake?.loss ?? 0) - (a.mistake?.loss ?? 0))
      .slice(0, COSTLIEST);
    return [
      this.#seatField(),
      own.length > 0 && this.#chart(own, costliest),
      muted(own.length ? t("review.text") : t("review.noChoice")),
      costliest.length
        ? rows(...costliest.map((move) => this.#row(move)))
        : own.length > 0 && el("p", {}, t("review.noMistake")),
    ];
  }

  #seatField() {
    const { seats } = this.start;
    const onchange = (/** @type {any} */ { target }) => {
      this.seat = Number(target.value);
      this.#draw();
    };
    const numbers = seats.map(({ seat }) => seat);
    const field = choice({ onchange }, numbers, this.seat, (seat) =>
      nameOf(this.start, seats[seat]),
    );
    return el("label", { class: "inline" }, t("review.seat"), field);
  }

  /** @param {ReviewedMove[]} own @param {ReviewedMove[]} costliest */
  #chart(own, costliest) {
    const { penalties } = this.result;
    const penalty = penalties[this.seat];
    const end = (penalties.reduce((a, b) => a + b) - penalty) / (penalties.length - 1) - penalty;
    const values = [...own.map(valueOf), end];
    const best = costliest.map((move) => valueOf(move) + (move.mistake?.loss ?? 0));
    const low = Math.floor(Math.min(0, ...values));
    const high = Math.ceil(Math.max(1, ...values, ...best));
    // A label too near to 0 would be written over it.
    const levels = [low, 0, high].filter((at) => !at || Math.abs(at) > (high - low) / 12);
    const axes = {
      steps: own.length,
      low,
      high,
      levels,
      ends: [t("review.first"), t("review.result")],
    };
    const label = t("review.chart", { first: values[0].toFixed(1), last: end.toFixed(1) });
    const drawing = chart(label, axes, (x, y) => [
      svg("polyline", {
        class: "line-0",
        points: values.map((value, step) => `${x(step)},${y(value)}`).join(" "),
      }),
      ...costliest.flatMap((move, rank) => {
        const [across, made] = [x(own.indexOf(move)), y(valueOf(move))];
        return [
          svg("polyline", {
            class: "line-1",
            points: `${across},${made} ${across},${y(best[rank])}`,
          }),
          svg("circle", { class: "mistake", cx: across, cy: made, r: 4 }),
        ];
      }),
    ]);
    // Drawing keeps an old SVG as it is, so another seat's chart must have another key.
    return el("figure", { class: "chart", "data-key": this.seat }, drawing);
  }

  /** @param {ReviewedMove} move */
  #row({ version, seat, card, by, mistake }) {
    const number = version - this.start.version;
    const move = card ? written(card) : t("felt.pass");
    const made = t(`review.by.${this.start.seats[seat].player ? by : "player"}`, { number, move });
    return el(
      "li",
      { "data-key": version },
      el("span", {}, made, el("span", { class: "muted" }, mistake && advice(mistake))),
      button(t("review.show"), () => this.goTo(version - 1), {
        "aria-label": t("review.show.label", { number }),
      }),
    );
  }
}

/** @param {NonNullable<ReviewedMove["mistake"]>} mistake */
export function advice({ better, loss }) {
  const points = loss.toFixed(1);
  return better
    ? t("review.better", { card: written(better), points })
    : t("review.passBetter", { points });
}

/** @param {ReviewedMove} move */
function valueOf({ card, options }) {
  return options.find((option) => option.card === card)?.value ?? 0;
}
