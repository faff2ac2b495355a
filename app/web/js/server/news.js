// Follows the player's feed of notices, and turns each batch into a `news` event on the window.
import { pause } from "../page/timing.js";
import { read, write } from "../storage/local.js";
import { me } from "../storage/player.js";
import { backOff } from "./api.js";
import { longPoll } from "./long-poll.js";

const WAIT_SECONDS = 50;
const PAUSE_WHILE_HIDDEN = 15_000;

/** @type {string | undefined} */
let token;
let cursor = "now";
let following = new AbortController();

/** Call it whenever the player may have changed. */
export function followNews() {
  if (token === me()?.token) return;
  // Going on from the last visit brings what has happened since.
  const kept = read("feed");
  [token, cursor] = [me()?.token, kept && kept.player === me()?.id ? kept.cursor : "now"];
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
    const path = `/me/notices?after=${cursor}&limit=200`;
    const { status, items, next } = await longPoll(path, wait, signal, token);
    if (signal.aborted) return;
    cursor = next ?? (status === 410 || status === 422 ? "now" : cursor);
    write("feed", { player: me()?.id, cursor });
    // Whoever listens reads their lists again, which also finds a token that was revoked.
    if (items?.length || (next && isStart) || status === 401)
      dispatchEvent(new CustomEvent("news", { detail: items ?? [] }));
    failures = next ? 0 : failures + 1;
    if (document.hidden) await pause(PAUSE_WHILE_HIDDEN);
    else if (failures) await backOff(failures);
  }
}

document.addEventListener("visibilitychange", restart);
