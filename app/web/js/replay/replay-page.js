/** @import {DealEnded, GameEvent, GameRecord, Page, View} from "../types.js" */
import { getUnlessVanished } from "../evidence/saving.js";
import { cardFace, written } from "../game/cards.js";
import { useRules } from "../game/how-to-play.js";
import { nameOf } from "../game/names.js";
import { stepped } from "../game/step.js";
import { narration, pointsText, roundOf } from "../game/words.js";
import { draw } from "../page/drawing.js";
import { button, dotted, el } from "../page/elements.js";
import { sentences, t } from "../page/language.js";
import { keepGetting } from "../server/api.js";
import { receiptsOf } from "../storage/seen.js";
import { felt } from "../table/felt.js";
import { resultPanel } from "../table/scores.js";
import { endedDeals, handsOf } from "./check.js";
import { fairnessPanel } from "./fairness.js";
import { advice, Review } from "./review.js";

/** `position` is the number of moves that are shown as made.
 * @type {Page} */
export async function replayPage(visit, id, number, position = "0") {
  const { main, signal } = visit;
  // Read before the record is, so that none can be newer than it.
  const receipts = receiptsOf(id);
  /** @type {GameRecord?} */
  const record = await getUnlessVanished(id, "/record", visit);
  if (!record) return;
  const [created] = record.events;
  if (created?.type === "created") useRules(created.rules);
  const checks = await fairnessPanel(record, id, receipts);
  const deals = endedDeals(record.events);
  const deal = deals.find(({ result }) => String(result.deal) === number);
  const start = deal && (await keepGetting(`/games/${id}?at=${deal.start}`, signal));
  // The hands shown are those of the record that was checked.
  if (deal) handsOf(deal).forEach((hand, seat) => (start.seats[seat].hand = hand));
  const links = deals.flatMap(({ result: { deal } }) =>
    String(deal) === number
      ? []
      : [el("a", { href: `#/game/${id}/replay/${deal}` }, t("replay.deal", { deal }))],
  );
  const title = el(
    "div",
    { class: "heading" },
    el("h1", {}, t("replay.title", { deal: number })),
    start?.round && el("b", {}, roundOf(start)),
    ...links,
    el("a", { href: `#/game/${id}` }, t("replay.back")),
  );
  draw(
    main,
    ...(deal
      ? viewer(title, start, deal, record.events, Number(position), signal)
      : [title, el("p", {}, t("replay.hidden"))]),
    checks,
  );
}

/**
 * @param {HTMLElement} title @param {View} start @param {{moves: GameEvent[], result: DealEnded}} deal
 * @param {GameEvent[]} log @param {number} firstPosition @param {AbortSignal} signal
 */
function viewer(title, start, { moves, result }, log, firstPosition, signal) {
  const views = [start];
  for (const move of moves) views.push(stepped(views[views.length - 1], move));
  const ending = resultPanel(start, log, result);
  const [table, told, hands] = [
    el("div", { class: "table" }),
    el("p", { class: "hint", role: "status" }),
    el("section", { class: "hands panel", "aria-label": t("replay.hands") }),
  ];
  hands.style.setProperty(
    "--longest",
    String(Math.max(13, ...start.seats.map((seat) => seat.cards))),
  );
  const slider = el("input", {
    type: "range",
    min: 0,
    max: moves.length,
    value: firstPosition,
    "aria-label": t("replay.move"),
    oninput: () => show(),
  });

  const review = new Review(start, result, signal, (version) => {
    show(version - start.version - slider.valueAsNumber);
    title.scrollIntoView();
  });

  function show(change = 0) {
    slider.valueAsNumber += change;
    const position = slider.valueAsNumber;
    const view = views[position];
    const [coming, next] = [moves[position], review.mistakeAt(start.version + position + 1)];
    told.textContent = sentences(
      t("replay.position", { position, moves: moves.length }),
      position ? narration(view, moves[position - 1]) : t("replay.dealt"),
      next &&
        t("replay.next", {
          move: coming?.type === "played" ? written(coming.card) : t("replay.aPass"),
        }),
      next && advice(next),
    );
    ending.hidden = position < moves.length;
    if (!signal.aborted) keepInAddress(`#/game/${start.id}/replay/${result.deal}/${position}`);
    draw(table, felt(view, moves.slice(0, position)));
    const fans = view.seats.flatMap((seat) => [
      el(
        "span",
        { class: "muted" },
        ...dotted(
          nameOf(view, seat),
          !seat.cards && t(seat.state === "out" ? "felt.out" : "felt.forfeited"),
          position === moves.length && pointsText(result.penalties[seat.seat]),
        ),
      ),
      el(
        "div",
        { class: "fan" },
        ...(seat.hand ?? []).map((card) =>
          cardFace("span", card, { better: card === next?.better }),
        ),
      ),
    ]);
    draw(hands, ...fans);
  }

  show();
  review.load().then(() => show());
  const [back, next] = [
    button(t("replay.previous"), () => show(-1)),
    button(t("replay.forward"), () => show(1)),
  ];
  const stepper = el("div", { class: "stepper" }, back, slider, next);
  // The buttons come before all that changes its height, so that they stay under the finger.
  return [
    el("div", { class: "replay" }, title, stepper, table, told, hands),
    ending,
    review.element,
  ];
}

let addressTimer = 0;

/** A reload then finds the same move. Safari throws if the address is changed too often, as it
 * would be by a drag of the slider. @param {string} hash */
function keepInAddress(hash) {
  const from = location.hash;
  clearTimeout(addressTimer);
  addressTimer = setTimeout(
    () => location.hash === from && history.replaceState(history.state, "", hash),
    150,
  );
}
