// The player's games, and the count of those that wait for them.
/** @import {View} from "../types.js" */
import { byId } from "../page/elements.js";
import { getList } from "../server/api.js";
import { Problem } from "../server/problems.js";
import { me } from "../storage/player.js";

let [isScheduled, latestRead] = [false, 0];

/** @param {string} query @param {AbortSignal} [signal] @returns {Promise<View[]>} */
export async function myGames(query, signal, most = Infinity) {
  return me() ? getList(`/me/games?${query}`, signal, most) : [];
}

/** Soon, and once for a burst of calls. */
export function refreshWaitingCount() {
  if (isScheduled) return;
  isScheduled = true;
  setTimeout(async () => {
    isScheduled = false;
    const read = ++latestRead;
    try {
      const { length } = await myGames("turn=mine");
      if (read !== latestRead) return;
      document.title = length ? `(${length}) Sevens` : "Sevens";
      Object.assign(byId("waiting-count"), { textContent: String(length), hidden: !length });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      // Nobody asked for it, so it is tried again without a word.
      setTimeout(refreshWaitingCount, 10_000);
    }
  }, 1000);
}
