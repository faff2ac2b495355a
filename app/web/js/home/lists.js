// Reads the lists that Games shows.
/** @import {Club, EventList, View, ViewPage} from "../types.js" */
import { wasRemoved } from "../game/log.js";
import { isMyTurn } from "../game/words.js";
import { get, getList } from "../server/api.js";
import { Problem } from "../server/problems.js";
import { allNotes, keepNotes } from "../storage/notes.js";
import { me } from "../storage/player.js";
import { myGames } from "./inbox.js";

/**
 * @typedef {object} Lists
 * @property {View[]} open The player's, the most urgent first.
 * @property {View[]} lost Those that were cancelled or took the player's seat, until opened.
 * @property {View[]} ended The player's, latest first.
 * @property {View[]} invited
 * @property {Club[]} clubs
 * @property {View[]} lobby
 */

/** @param {number} mostEnded @param {Lists?} known With these, only the lobby is read again.
 * @param {AbortSignal} signal @returns {Promise<Lists>} */
export async function readLists(mostEnded, known, signal) {
  const [own, ...listed] = await Promise.all([
    known ?? readOwn(mostEnded, signal),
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
  const [waiting, playing, byEnding, invited, clubs] = await Promise.all([
    myGames("status=waiting", signal),
    myGames("status=playing&order=deadline", signal),
    myGames("order=ended", signal, mostEnded),
    ...["/me/invitations", "/me/clubs"].map((path) => (me() ? getList(path, signal, 200) : [])),
  ]);
  // A game that moves on between two of these responses is in both.
  const shown = new Set(invited.map(({ id }) => id));
  const once = (/** @type {View[]} */ games) =>
    games.filter(({ id }) => !shown.has(id) && shown.add(id));
  const hasEnded = new Set(byEnding.filter((view) => view.ended_at).map((view) => view.id));
  const open = once(
    [...playing.filter(isMyTurn), ...playing, ...waiting].filter(({ id }) => !hasEnded.has(id)),
  );
  const lost = once(await lostSeats([...open, ...invited], signal));
  const ended = once(byEnding.filter((view) => view.ended_at));
  return { open, lost, ended, invited, clubs };
}

/** A removed guest's game is no longer in their lists, so this browser has to remember it.
 * @param {View[]} open @param {AbortSignal} signal */
async function lostSeats(open, signal) {
  const notes = allNotes();
  for (const { id, status, you } of open) {
    const awaitsStart = status === "waiting" && you !== null;
    if (awaitsStart !== Boolean(notes[id]?.awaitsStart)) keepNotes(id, { awaitsStart });
  }
  const gone = Object.keys(notes).filter(
    (id) => notes[id].awaitsStart && !open.some((view) => view.id === id),
  );
  /** @type {View[]} */
  const lost = [];
  for (const id of gone) {
    const view = await ifLost(id, signal);
    if (view) lost.push(view);
    else keepNotes(id, { awaitsStart: false });
  }
  return lost;
}

/** @param {string} game @param {AbortSignal} signal @returns {Promise<View?>} */
async function ifLost(game, signal) {
  try {
    /** @type {[View, EventList]} */
    const [view, log] = await Promise.all([
      get(`/games/${game}`, signal),
      get(`/games/${game}/events`, signal),
    ]);
    return (view.you ? view.status === "cancelled" : wasRemoved(log.items, me()?.id)) ? view : null;
  } catch (error) {
    if (error instanceof Problem && error.code === "not_found") return null;
    throw error;
  }
}
