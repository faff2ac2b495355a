// Reads the lists that Games shows.
/** @import {Club, View, ViewPage} from "../types.js" */
import { unreadCounts } from "../chat/unread.js";
import { isMyTurn } from "../game/words.js";
import { get, getList } from "../server/api.js";
import { allNotes, keepNotes } from "../storage/notes.js";
import { me } from "../storage/player.js";
import { myGames, myInvitations } from "./inbox.js";

const [MOST_LOST, MOST_OLD_UNREAD] = [5, 5];

/**
 * @typedef {object} Lists
 * @property {View[]} open The player's, the most urgent first.
 * @property {View[]} lost Those that were cancelled or took the player's seat, until opened.
 * @property {View[]} ended The player's, latest first, and then older ones with unread messages.
 * @property {Map<string, number>} unread How many messages, by the game's id.
 * @property {View[]} invited
 * @property {Club[]} clubs
 * @property {View[]} lobby
 */

/** @param {number} mostEnded @param {AbortSignal} signal @returns {Promise<Lists>} */
export async function readLists(mostEnded, signal) {
  const [own, ...listed] = await Promise.all([
    readOwn(mostEnded, signal),
    ...["waiting", "playing"].map(async (status) => {
      /** @type {ViewPage} */
      const page = await get(`/games?status=${status}&limit=20`, signal);
      return page.items;
    }),
  ]);
  const shown = new Set(
    [...own.invited, ...own.open, ...own.lost, ...own.ended].map((view) => view.id),
  );
  return { ...own, lobby: listed.flat().filter(({ id }) => !shown.has(id) && shown.add(id)) };
}

/** @param {number} mostEnded @param {AbortSignal} signal */
async function readOwn(mostEnded, signal) {
  const [waiting, playing, byEnding, invited, clubs, unread] = await Promise.all([
    myGames("status=waiting", signal),
    myGames("status=playing&order=deadline", signal),
    myGames("order=ended", signal, mostEnded),
    myInvitations(signal),
    me() ? getList("/me/clubs", signal, 200) : [],
    unreadCounts(signal),
  ]);
  // A game that moves on between two of these responses is in both.
  const shown = new Set(invited.map(({ id }) => id));
  const once = (/** @type {View[]} */ games) =>
    games.filter(({ id }) => !shown.has(id) && shown.add(id));
  const hasEnded = new Set(byEnding.filter((view) => view.ended_at).map((view) => view.id));
  const open = once(
    [...playing.filter(isMyTurn), ...playing, ...waiting].filter(({ id }) => !hasEnded.has(id)),
  );
  const lost = once(await lostSeats(signal));
  const ended = once(byEnding.filter((view) => view.ended_at));
  const unlisted = [...unread.keys()].filter((id) => !shown.has(id)).slice(0, MOST_OLD_UNREAD);
  /** @type {View[]} */
  const older = await Promise.all(unlisted.map((id) => get(`/games/${id}`, signal)));
  ended.push(...older.filter((view) => view.ended_at));
  return { open, lost, ended, invited, clubs, unread };
}

/** A game that took the player's seat is in none of their lists, so it is known from the feed.
 * @param {AbortSignal} signal @returns {Promise<View[]>} */
async function lostSeats(signal) {
  const unopened = Object.entries(allNotes()).filter(([, notes]) => notes.isNews);
  const found = unopened.slice(-MOST_LOST).map(([id]) =>
    get(`/games/${id}`, signal).catch((error) => {
      if (error.code !== "not_found") throw error;
      keepNotes(id, { isNews: false });
      return [];
    }),
  );
  return (await Promise.all(found)).flat();
}
