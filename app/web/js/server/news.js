// Follows the player's feed of notices, and turns each batch into a `news` event on the window.
import { pause } from "../page/timing.js";
import { me } from "../storage/player.js";
import { authorization, backOff } from "./api.js";

const WAIT_SECONDS = 50;
const PAUSE_WHILE_HIDDEN = 15_000;

/** @type {string | undefined} */
let token;
let cursor = "now";
let following = new AbortController();

/** Call it whenever the player may have changed. */
export function followNews() {
  if (token === me()?.token) return;
  [token, cursor] = [me()?.token, "now"];
  restart();
}

function restart() {
  following.abort();
  following = new AbortController();
  if (token) follow(following.signal);
}

/** @param {AbortSignal} signal */
async function follow(signal) {
  for (let failures = 0; !signal.aborted;) {
    const isStart = cursor === "now";
    // A browser has six connections to a site, so hidden tabs must not hold one each.
    const wait = isStart || document.hidden ? 0 : WAIT_SECONDS;
    const { status, items, next } = await read(wait, signal);
    if (signal.aborted) return;
    cursor = next ?? (status === 410 ? "now" : cursor);
    // Whoever listens reads their lists again, which also finds a token that was revoked.
    if (items?.length || (next && isStart) || status === 401) dispatchEvent(new Event("news"));
    failures = next ? 0 : failures + 1;
    if (document.hidden) await pause(PAUSE_WHILE_HIDDEN);
    else if (failures) await backOff(failures);
  }
}

/** @param {number} wait @param {AbortSignal} signal
 * @returns {Promise<{status?: number, items?: unknown[], next?: string}>} */
async function read(wait, signal) {
  try {
    const response = await fetch(`v1/me/notices?after=${cursor}&wait=${wait}&limit=200`, {
      headers: authorization(token),
      signal: AbortSignal.any([signal, AbortSignal.timeout((wait + 15) * 1000)]),
    });
    return response.ok ? await response.json() : { status: response.status };
  } catch {
    return {};
  }
}

document.addEventListener("visibilitychange", restart);
