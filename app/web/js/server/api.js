// Requests to the public API. Each is safe to send twice, so each is sent until it is answered.
import { showTrouble, showUnreachable } from "../page/notices.js";
import { pause } from "../page/timing.js";
import { me, signedOut } from "../storage/player.js";
import { learnTime } from "./clock.js";
import { Problem } from "./problems.js";

const TIMEOUT = 15_000;
const LARGEST_PAGE = 200;

/** @returns {Record<string, string>} */
export function authorization(token = me()?.token) {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/** @param {number} failures */
export function backOff(failures) {
  return pause(Math.min(300 * 2 ** failures, 4000) * (0.5 + Math.random()));
}

export function randomText() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join(
    "",
  );
}

/** With this header, a request that `send` has to repeat makes only one token. */
export function newKey() {
  return { "Idempotency-Key": randomText() };
}

/**
 * @param {string} method
 * @param {string} path Below /v1.
 * @param {{body?: object, headers?: object, token?: string, signal?: AbortSignal}} options
 * @returns {Promise<any>}
 */
export async function send(method, path, { body, headers, token = me()?.token, signal } = {}) {
  const request = {
    method,
    body: JSON.stringify(body),
    headers: { ...authorization(token), ...headers },
  };
  for (let failures = 0; ; failures++) {
    const response = await attempt(path, request);
    showUnreachable(!response);
    signal?.throwIfAborted();
    if (response?.ok) return response.document;
    if (response && (response.status < 500 || failures >= 2)) {
      const problem = new Problem(response.status, response.document);
      // A ban can be undone, so its token is kept.
      const isBanned = response.document.reason === "banned";
      if (isBanned || (problem.code === "unauthorized" && signedOut(token)))
        showTrouble(problem.message);
      throw problem;
    }
    await backOff(failures);
  }
}

/** Null if the server cannot be reached. @param {string} path @param {RequestInit} request */
async function attempt(path, request, timeout = TIMEOUT) {
  try {
    const sentAt = Date.now();
    const response = await fetch(`v1${path}`, { ...request, signal: AbortSignal.timeout(timeout) });
    if (response.status > 500) return null;
    learnTime(response, sentAt);
    const isProblem = response.headers.get("Content-Type") === "application/problem+json";
    const hasDocument = response.ok ? response.status !== 204 : isProblem;
    return {
      ok: response.ok,
      status: response.status,
      document: hasDocument ? await response.json() : {},
    };
  } catch {
    return null;
  }
}

/** @param {string} path @param {AbortSignal} [signal] */
export function get(path, signal) {
  return send("GET", path, { signal });
}

/** A public read that nothing waits for: it is sent once, and is null unless it succeeds.
 * @param {string} path @param {number} [timeout] */
export async function getIfAnswered(path, timeout) {
  const response = await attempt(path, {}, timeout);
  return response?.ok ? response.document : null;
}

/** @param {string} path @param {object} [body] */
export function post(path, body) {
  return send("POST", path, { body });
}

/** For a request that makes something: however often it is sent, it makes one.
 * @param {string} path @param {object} [body] */
export function postOnce(path, body) {
  return send("POST", path, { body, headers: { "Idempotency-Key": randomText() } });
}

/** The first `most` items of a list, over as many pages as it takes.
 * @param {string} path @param {AbortSignal} [signal] @returns {Promise<any[]>} */
export async function getList(path, signal, most = Infinity) {
  const items = [];
  for (let cursor = ""; items.length < most;) {
    const limit = `limit=${Math.min(LARGEST_PAGE, most - items.length)}`;
    const page = await get(`${path}${path.includes("?") ? "&" : "?"}${limit}${cursor}`, signal);
    items.push(...page.items);
    if (!page.next) break;
    cursor = `&cursor=${page.next}`;
  }
  return items;
}

/** A read that a page cannot go on without: it also waits out limits and the server's errors.
 * @param {string} path @param {AbortSignal} signal */
export async function keepGetting(path, signal) {
  for (let failures = 3; ; failures++) {
    try {
      return await get(path, signal);
    } catch (error) {
      if (!(error instanceof Problem && [429, 500].includes(error.status))) throw error;
      showTrouble(error.message);
      await backOff(failures);
    }
  }
}
