// Who has, or could have, the seats of a game.
/** @import {Seat, View} from "../types.js" */
import { me } from "../storage/player.js";

/** Whoever sits there, or is invited to. @param {Seat} seat */
export function personIn(seat) {
  return seat.player ?? seat.reserved_for;
}

/** @param {Seat} seat */
export function isOpen({ state, reserved_for }) {
  return state === "empty" && !reserved_for;
}

/** The seats in which other people sit. @param {View} view */
export function othersAt({ seats, you }) {
  return seats.filter(({ seat, player }) => player && seat !== you?.seat);
}

/** Whether a seat is kept for this browser's player. @param {View} view */
export function isInvited({ seats }) {
  return seats.some(({ reserved_for }) => reserved_for && reserved_for.id === me()?.id);
}
