// Safari deletes local storage after a week without a visit. The server's cookie outlives that, and
// gives this page its token back.
import { authorization, backOff, post } from "../server/api.js";
import { Problem } from "../server/problems.js";
import { isStored } from "../storage/local.js";
import { me, switchPlayer } from "../storage/player.js";

/** Resolves once the browser's player is known. @type {Promise<unknown>} */
export let playerKnown = Promise.resolve();

/** Call it as the page starts. A player who has signed out is stored as null, and stays out. */
export function restorePlayer() {
  if (isStored("me")) keepCookie();
  else playerKnown = askForPlayer();
}

async function askForPlayer() {
  // Going on as a newcomer would overwrite the cookie, so this waits out limits and errors.
  // A limit does not pass in an instant, so the pauses start long.
  for (let failures = 3; ; failures++) {
    try {
      const kept = await post("/browser/token");
      if (kept.token && !me()) switchPlayer(kept);
      return;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (![429, 500].includes(error.status)) return;
      await backOff(failures);
    }
  }
}

/** Make the cookie follow the player. If this fails, the next visit tries again. */
export function keepCookie() {
  const request = { method: me() ? "PUT" : "DELETE", headers: authorization(), keepalive: true };
  fetch("v1/browser/cookie", request).catch(() => {});
}
