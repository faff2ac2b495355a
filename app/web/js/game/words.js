// A game's facts as words.
/** @import {GameEvent, View} from "../types.js" */
import { spoken } from "./cards.js";
import { nameOfSet } from "./how-to-play.js";
import { hasEffect, isMove } from "./log.js";
import { nameOf } from "./names.js";

const UNITS = /** @type {const} */ ([
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
]);

/** @param {number} amount @param {string} noun */
export function count(amount, noun) {
  return `${amount} ${noun}${amount === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
}

/** For places at a table. @param {number} place */
export function ordinal(place) {
  return `${place}${["st", "nd", "rd"][place - 1] ?? "th"}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  const [unit, size] =
    UNITS.find(([, size]) => seconds >= 2 * size || seconds === size) ?? UNITS[3];
  return count(Math.max(0, Math.round(seconds / size)), unit);
}

/** @param {View} view */
export function isMyTurn(view) {
  return view.you !== null && view.turn === view.you.seat && !view.seats[view.turn].resigned;
}

/** @param {View} view */
export function headline(view) {
  if (view.status === "waiting") return "Waiting for players";
  if (view.status === "cancelled") return "Cancelled";
  if (view.status === "finished") {
    const winners = view.seats.filter((seat) => seat.place === 1 && !seat.resigned);
    return `${winners.map((seat) => nameOf(view, seat)).join(" and ") || "Nobody"} won`;
  }
  if (view.turn === null) return `Deal ${view.deal} is over`;
  if (isMyTurn(view)) return "Your turn";
  return view.turn === view.you?.seat
    ? "A bot plays for you"
    : `${nameOf(view, view.seats[view.turn])} to play`;
}

/** Of a game or a club. @param {Pick<View, "rules" | "turn_seconds">} view */
export function settingsOf(view) {
  const { deals, passes, chips } = view.rules;
  return [
    `${nameOfSet(view.rules)} for ${chips.length}`,
    count(deals, "deal"),
    ...(passes === null ? [] : [count(passes, "pass")]),
    `${duration(view.turn_seconds)} a turn`,
  ].join(", ");
}

/** Why a bot has a person's seat. @param {string} name @param {string?} by */
export function takeover(name, by) {
  const cause = by === "clock" ? "ran out of time twice in a row" : "resigned";
  return `${name} ${cause}, so a bot now plays that seat.`;
}

/** @param {View} view @param {GameEvent} event */
export function narration(view, event) {
  if (!isMove(event)) return "";
  const seat = view.seats[event.seat];
  const [name, isMine] = [nameOf(view, seat), seat.seat === view.you?.seat];
  if (event.type === "resigned") return takeover(name, event.by);
  const actor = {
    player: name,
    plan: isMine ? "Your plan" : `${name}’s plan`,
    bot: seat.player ? `The bot for ${isMine ? "you" : name}` : name,
    clock: `${name} ran out of time and`,
    rules: `${name} had nothing to play and`,
  }[event.by];
  const deed = event.type === "played" ? `played the ${spoken(event.card)}` : "passed";
  const result =
    (hasEffect(event, "forfeited") && ", which forfeits") ||
    (hasEffect(event, "went_out") && " and went out");
  return `${actor} ${deed}${result || ""}.${hasEffect(event, "deal_ended") ? " That ended the deal." : ""}`;
}

/** @param {string | number} time */
export function day(time) {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** @param {string} time */
export function moment(time) {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
