// The player's games and invitations, and the badges that tell of them on every page.
/** @import {Notice, View} from "../types.js" */
import { byId } from "../page/elements.js";
import { t } from "../page/language.js";
import { chime } from "../page/sound.js";
import { getList } from "../server/api.js";
import { secondsUntil } from "../server/clock.js";
import { Problem } from "../server/problems.js";
import { keepNotes, notesOn } from "../storage/notes.js";
import { me } from "../storage/player.js";

// A move on another device, or an invitation that is withdrawn, is not in the feed.
const BADGES_LAST = 30_000;
const FRESH_SECONDS = 60;

let [isScheduled, latestRead] = [false, 0];

/** @param {string} query @param {AbortSignal} [signal] @returns {Promise<View[]>} */
export async function myGames(query, signal, most = Infinity) {
  return me() ? getList(`/me/games?${query}`, signal, most) : [];
}

/** @param {AbortSignal} [signal] @returns {Promise<View[]>} */
export async function myInvitations(signal) {
  return me() ? getList("/me/invitations", signal, 200) : [];
}

export function keepBadgesFresh() {
  setInterval(() => document.hidden || refreshBadges(), BADGES_LAST);
}

/** Soon, and once for a burst of calls. */
export function refreshBadges() {
  if (isScheduled) return;
  isScheduled = true;
  setTimeout(async () => {
    isScheduled = false;
    const read = ++latestRead;
    try {
      const [turns, invited] = await Promise.all([myGames("turn=mine"), myInvitations()]);
      if (read === latestRead) showBadges(turns, invited);
    } catch (error) {
      // Nobody asked for it, so it is tried again later without a word.
      if (!(error instanceof Problem)) throw error;
    }
  }, 1000);
}

/** @param {View[]} turns The games that wait for the player. @param {View[]} invited */
export function showBadges({ length }, invited) {
  document.title = length ? `(${length}) ${t("app.name")}` : t("app.name");
  Object.assign(byId("waiting-count"), { textContent: String(length), hidden: !length });
  const others = invited.filter((view) => !view.matchmaking && !location.hash.includes(view.id));
  Object.assign(byId("invitations"), {
    textContent: t("nav.invitations", { count: others.length }),
    hash: others.length === 1 ? `#/game/${others[0].id}` : "#/",
    hidden: !others.length,
  });
}

/** Keep what only the feed tells, for the pages to show. @param {Event} event */
export function takeNotices(event) {
  /** @type {Notice[]} */
  const notices = /** @type {CustomEvent} */ (event).detail;
  for (const { type, timestamp, data } of notices) {
    const isInSight = !document.hidden && location.hash.includes(data.game);
    if (data.club) keepNotes(data.club, { newMembers: (notesOn(data.club).newMembers ?? 0) + 1 });
    // The table's stream can be quicker than the feed, so the player may know this already.
    const { seen = 0, isRemoved, cancelledHere } = notesOn(data.game);
    const hasSeen = seen >= data.version;
    if (type === "unseated")
      keepNotes(data.game, { wasUnseated: true, isNews: !(hasSeen && isRemoved) });
    if (type === "invited") keepNotes(data.game, { wasUnseated: false, isNews: false });
    if (type === "declined") keepNotes(data.game, { wasDeclined: true });
    if (data.status === "cancelled") keepNotes(data.game, { isNews: !(hasSeen || cancelledHere) });
    if (type === "your_turn" && !isInSight && -secondsUntil(timestamp) < FRESH_SECONDS) chime();
  }
}
