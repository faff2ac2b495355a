import { Problem } from "../server/problems.js";

/** How long a page may show what neither a stream nor the feed keeps up to date. */
const LISTS_LAST = 5000;
// A page that is left open is read less often, until there is news or the player comes back to it.
const [IDLE_AFTER_TICKS, TICKS_WHEN_IDLE] = [24, 4];

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Run `refresh` now, and again at news, every few seconds and on each return to the tab. An error
 * only waits for the next time. Resolves once the first try is over.
 * @param {AbortSignal} signal
 * @param {() => Promise<unknown>} refresh
 * @param {() => void} onProblem
 */
export async function keepFresh(signal, refresh, onProblem) {
  let [isRunning, isAskedAgain] = [false, false];
  async function attempt() {
    isAskedAgain = isRunning;
    if (isRunning) return;
    isRunning = true;
    try {
      await refresh();
    } catch (error) {
      if (signal.aborted || !(error instanceof Problem)) throw error;
      onProblem();
    } finally {
      isRunning = false;
    }
    if (isAskedAgain) attempt();
  }
  let ticks = 0;
  function whenVisible() {
    ticks = 0;
    if (!document.hidden) attempt();
  }
  function tick() {
    const isDue = ++ticks < IDLE_AFTER_TICKS || ticks % TICKS_WHEN_IDLE === 0;
    if (isDue && !document.hidden) attempt();
  }
  const timer = setInterval(tick, LISTS_LAST);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", whenVisible, { signal });
  addEventListener("news", whenVisible, { signal });
  await attempt();
}
