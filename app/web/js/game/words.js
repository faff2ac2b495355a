// A game's facts as words.
/** @import {GameEvent, View} from "../types.js" */
import { allOf, duration, listed, sentences, t } from "../page/language.js";
import { secondsUntil } from "../server/clock.js";
import { spoken } from "./cards.js";
import { nameOfSet } from "./how-to-play.js";
import { forfeitedBy, hasEffect, isMove } from "./log.js";
import { nameOf } from "./names.js";
import { penaltyOf, setOf } from "./rules.js";

const [HOUR_SECONDS, DAY_SECONDS] = [3600, 86_400];

/** @param {number} count */
export const cardsText = (count) => t("count.cards", { count });
/** @param {number} count */
export const pointsText = (count) => t("count.points", { count });
/** @param {number} chips */
export const signed = (chips) => (chips > 0 ? `+${chips}` : String(chips));

/** @param {View} view */
export function isMyTurn(view) {
  return view.you !== null && view.turn === view.you.seat && !view.seats[view.turn].resigned;
}

/** Whether the reader plays, and every other seat is a bot's. @param {View} view */
export function isAgainstBots({ you, seats }) {
  return you !== null && seats.every(({ seat, bot }) => bot || seat === you.seat);
}

/** Against bots nobody is kept waiting, so a clock is shown only on its last day. @param {View} view */
export function deadlineToShow(view) {
  const isFarOff = view.deadline && secondsUntil(view.deadline) > DAY_SECONDS;
  return isFarOff && isAgainstBots(view) ? null : view.deadline;
}

/** Whether the players are expected to stay at the table. @param {View} view */
export function isLive({ turn_seconds }) {
  return turn_seconds < HOUR_SECONDS;
}

/** A holiday counts only where a turn lasts a day or more. @param {Pick<View, "turn_seconds">} view */
export function waitsForHolidays({ turn_seconds }) {
  return turn_seconds >= DAY_SECONDS;
}

/** @param {View} view @param {View["seats"][number]} seat */
export function isAway(view, { away_until, resigned }) {
  return away_until !== null && !resigned && waitsForHolidays(view);
}

/** @param {View} view */
export function headline(view) {
  if (view.status === "waiting") return t(view.matchmaking ? "online.finding" : "status.waiting");
  if (view.status === "cancelled") return t("status.cancelled");
  if (view.status === "finished") {
    const winners = view.seats.filter((seat) => seat.place === 1 && !seat.resigned);
    const names = allOf(winners.map((seat) => nameOf(view, seat)));
    return names ? t("status.won", { names }) : t("status.nobodyWon");
  }
  if (view.turn === null) return t("status.dealOver", { deal: view.deal ?? 0 });
  if (isMyTurn(view)) return t("status.yourTurn");
  return view.turn === view.you?.seat
    ? t("status.botForYou")
    : t("status.toPlay", { name: nameOf(view, view.seats[view.turn]) });
}

/** How many players a waiting game still needs. @param {View} view */
export function missingText({ seats }) {
  return t("online.missing", { count: seats.filter(({ state }) => state === "empty").length });
}

/** Empty unless the game is a table of a club's round. @param {View} view */
export function roundOf({ round }) {
  return round ? t("round.number", { number: round }) : "";
}

/** @param {View} view */
export function dealOf({ deal, rules }) {
  return t("status.deal", { deal: deal ?? 0, deals: rules.deals });
}

/** Of a game or a club. @param {Pick<View, "rules" | "turn_seconds">} view */
export function settingsOf({ rules, turn_seconds }) {
  const { deals, passes, chips } = rules;
  return listed([
    t("settings.setFor", { set: nameOfSet(setOf(rules)), count: chips.length }),
    t("count.deals", { count: deals }),
    ...(passes === null ? [] : [t("count.passes", { count: passes })]),
    t("settings.aTurn", { time: duration(turn_seconds) }),
  ]);
}

/** Why a bot has a person's seat. @param {string} name @param {string?} by */
export function takeover(name, by) {
  return by === "clock" ? t("move.takenByClock", { name }) : t("move.resigned", { name });
}

/** @param {View} view @param {GameEvent} event */
export function narration(view, event) {
  if (!isMove(event)) return "";
  const seat = view.seats[event.seat];
  const [name, isMine] = [nameOf(view, seat), seat.seat === view.you?.seat];
  if (event.type === "resigned") return takeover(name, event.by);
  const actor = {
    player: name,
    rules: name,
    clock: t("move.clock"),
    plan: t(isMine ? "move.by.ownPlan" : "move.by.plan", { name }),
    bot: seat.player ? t(isMine ? "move.by.ownBot" : "move.by.bot", { name }) : name,
  }[event.by];
  const forfeited = forfeitedBy(event);
  const values = { name, actor, points: pointsText(penaltyOf(forfeited ?? [])) };
  const pass =
    event.by === "rules"
      ? forfeited
        ? "move.stuckForfeited"
        : "move.stuck"
      : forfeited
        ? "move.forfeited"
        : "move.passed";
  return sentences(
    event.by === "clock" && t("move.timedOut", values),
    event.type === "played"
      ? t(hasEffect(event, "went_out") ? "move.wentOut" : "move.played", {
          actor,
          card: spoken(event.card),
        })
      : t(pass, values),
    hasEffect(event, "deal_ended") && t("move.endedDeal"),
  );
}
