// Questions that a game's log answers.
/** @import {GameEvent} from "../types.js" */

/** A play, a pass or a resignation. @param {GameEvent} event */
export function isMove(event) {
  return event.type === "played" || event.type === "passed" || event.type === "resigned";
}

/** Made by the person themself, and not for them. @param {GameEvent} event @param {number} [seat] */
export function isOwnMove(event, seat) {
  return isMove(event) && event.by === "player" && event.seat === seat;
}

/** @param {GameEvent} event @param {GameEvent["effects"][number]["type"]} type */
export function hasEffect(event, type) {
  return event.effects.some((effect) => effect.type === type);
}

/** The cards that a move forfeits, if it does. @param {GameEvent | undefined} event */
export function forfeitedBy(event) {
  return event?.effects.find((effect) => effect.type === "forfeited")?.cards;
}

/** @param {GameEvent[]} log @param {number?} deal */
export function movesOfDeal(log, deal) {
  const [start, end] = ["dealt", "deal_ended"].map((type) =>
    log.find(({ effects }) =>
      effects.some((e) => e.type === type && "deal" in e && e.deal === deal),
    ),
  );
  return start ? log.slice(start.version, end?.version) : [];
}

/** Whether the host took away this player's latest seat. @param {GameEvent[]} log @param {string} [player] */
export function wasRemoved(log, player) {
  const joined = log.findLast((event) => event.type === "joined" && event.player === player);
  if (joined?.type !== "joined") return false;
  const left = log
    .slice(joined.version)
    .find((event) => event.type === "left" && event.seat === joined.seat);
  return left?.type === "left" && left.by === "host";
}
