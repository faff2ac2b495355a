/** @import {GameEvent, View} from "../types.js" */
import { hasEffect, isMove } from "./log.js";
import { openCards } from "./rules.js";

/**
 * The view just after a move or a resignation, within the same deal. The server is the judge of
 * the rules: this only draws what its log says happened.
 * @param {View} before
 * @param {GameEvent} event
 */
export function stepped(before, event) {
  const view = structuredClone(before);
  [view.version, view.hash] = [event.version, event.hash];
  if (!isMove(event)) return view;
  const seat = view.seats[event.seat];
  if (event.type === "resigned") {
    [seat.resigned, seat.resigned_by] = [true, event.by];
    return view;
  }
  const forfeit = event.effects.find((effect) => effect.type === "forfeited");
  const laid = event.type === "played" ? [event.card] : (forfeit?.cards ?? []);
  const isKept = (/** @type {string} */ card) => !laid.includes(card);
  if (event.by !== "rules") seat.timeouts = Number(event.by === "clock");
  if (!laid.length && seat.passes_left) seat.passes_left--;
  seat.cards -= laid.length;
  seat.hand = seat.hand?.filter(isKept);
  if (!seat.cards) seat.state = forfeit ? "forfeited" : "out";
  view.table.push(...laid);
  view.open = openCards(view.rules, view.table);
  if (view.you) {
    view.you.hand = view.you.hand.filter(isKept);
    view.you.playable = view.you.hand.filter((card) => view.open.includes(card));
  }
  const inTurnOrder = [...view.seats.slice(seat.seat + 1), ...view.seats];
  const next = inTurnOrder.find(({ cards }) => cards);
  view.turn = next && !hasEffect(event, "deal_ended") ? next.seat : null;
  view.deadline = null;
  for (const result of event.effects.filter((effect) => effect.type === "deal_ended")) {
    view.results.push(result);
    for (const each of view.seats) {
      each.penalty += result.penalties[each.seat];
      each.chips += result.chips[each.seat];
    }
  }
  return view;
}
