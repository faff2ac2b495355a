import { getList } from "../server/api.js";
import { me } from "../storage/player.js";

const MOST_GAMES = 200;

/** How many messages the player has not read, by the game's id.
 * @param {AbortSignal} signal @returns {Promise<Map<string, number>>} */
export async function unreadCounts(signal) {
  const items = me() ? await getList("/me/unread", signal, MOST_GAMES) : [];
  return new Map(items.map(({ game, count }) => [game, count]));
}
