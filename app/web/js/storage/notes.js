// What the player has seen and chosen in each game, in this browser.
import { read, write } from "./local.js";
import { me } from "./player.js";

// Above the server's default limit on a player's open games.
const GAMES_WITH_NOTES = 600;

/**
 * @typedef {object} Notes
 * @property {number} [seen] The newest version that was on the screen.
 * @property {number} [resultRead] The last deal whose result they have put away.
 * @property {boolean} [isNews] It was cancelled or took their seat, and they have not opened it since.
 * @property {boolean} [wasUnseated] They lost their seat or their invitation.
 * @property {boolean} [isRemoved] The host removed them from their seat, so they cannot join.
 * @property {boolean} [wasDeclined] Somebody whom they invited will not play.
 * @property {Record<string, string>} [invited] The names of those whom they saw invited, by id.
 * @property {boolean} [cancelledHere] They cancelled it in this browser.
 * @property {number} [newMembers] Under a club's id: how many have joined since they opened it.
 * @property {string} [level] For the bots that they add as host.
 */

/** @returns {Record<string, Notes>} Oldest first. */
export function allNotes() {
  const { player = null, games = {} } = read("notes") ?? {};
  return player === (me()?.id ?? null) ? games : {};
}

/** @param {string} game */
export function notesOn(game) {
  return allNotes()[game] ?? {};
}

/** @param {string} game @param {Notes} changes */
export function keepNotes(game, changes) {
  const { [game]: old, ...others } = allNotes();
  const games = [...Object.entries(others), [game, { ...old, ...changes }]];
  write("notes", { player: me()?.id, games: Object.fromEntries(games.slice(-GAMES_WITH_NOTES)) });
}
