// A read that the server holds until it has something to tell.
import { authorization } from "./api.js";

const SPARE_SECONDS = 15;

/**
 * It is sent once, and gives its connection back as soon as the signal aborts. A failure gives only
 * its status, or nothing if the server cannot be reached.
 * @param {string} path Below /v1, with a query.
 * @param {number} wait In seconds.
 * @param {AbortSignal} signal
 * @param {string} [token]
 * @returns {Promise<{status?: number, items?: any[], next?: any}>}
 */
export async function longPoll(path, wait, signal, token) {
  const request = new AbortController();
  const drop = () => request.abort();
  signal.addEventListener("abort", drop, { signal: request.signal });
  const timer = setTimeout(drop, (wait + SPARE_SECONDS) * 1000);
  const options = { headers: authorization(token), signal: request.signal };
  // Only the network's failures are expected, so nothing else may happen inside the `try`.
  try {
    const response = await fetch(`v1${path}&wait=${wait}`, options);
    return response.ok ? await response.json() : { status: response.status };
  } catch {
    return {};
  } finally {
    clearTimeout(timer);
    drop();
  }
}
