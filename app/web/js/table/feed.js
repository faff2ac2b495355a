// The newest view of a game, and its log. Every view that the server gives goes through here.
/** @import {EventList, GameEvent, Message, View} from "../types.js" */
import { backOff, keepGetting } from "../server/api.js";
import { readStream } from "../server/stream.js";
import { keepReceipt } from "../storage/seen.js";

export class Feed {
  /** From the first event on, without a gap. @type {GameEvent[]} */
  log = [];
  onNews = () => {};
  /** @type {(message: Message) => void} */
  onMessage = () => {};
  /** The stream has opened or closed. It does not repeat the chat's messages that it missed. */
  onGap = () => {};
  #heardAt = performance.now();
  #listening = new AbortController();

  /** @param {View} view @param {AbortSignal} signal */
  constructor(view, signal) {
    this.newest = view;
    this.path = `/games/${view.id}`;
    this.signal = signal;
    signal.addEventListener("abort", () => this.#listening.abort());
    keepReceipt(view);
  }

  /** @param {Promise<View> | View} response To a request that has just been sent. */
  async take(response) {
    const askedAt = performance.now();
    this.#consider(await response, askedAt);
  }

  refresh() {
    return this.take(keepGetting(this.path, this.signal));
  }

  /** Follow the game's stream until it ends. Call it again when the reader has changed. */
  async listen() {
    this.#listening.abort();
    const { signal } = (this.#listening = new AbortController());
    for (let failures = 0; !this.newest.ended_at;) {
      // A hidden tab gives its connection back: a browser allows a site only six.
      while (document.hidden) await nextVisibilityChange();
      if (signal.aborted || this.signal.aborted) return;
      const askedAt = performance.now();
      const hear = (/** @type {string} */ name, /** @type {any} */ data) => {
        failures = 0;
        if (name === "log") this.#append(data);
        if (name === "view") this.#consider(data, askedAt, { isStreamed: true });
        if (name === "chat") this.onMessage(data);
      };
      await readStream(
        `${this.path}/stream?after=${this.newest.version}`,
        signal,
        hear,
        this.onGap,
      );
      this.onGap();
      await backOff(failures++);
      // This waits out an outage, saying so, and keeps the game going where streams are refused.
      if (!signal.aborted) await this.refresh();
    }
  }

  /** Whether the log leads to this view. @param {View} view */
  hasLogOf(view) {
    return this.log[view.version - 1]?.hash === view.hash;
  }

  /** @param {View} view */
  async fetchLogOf(view) {
    if (this.hasLogOf(view)) return;
    // One event is asked for again, to see that the server's history is still the one held.
    const last = this.log.at(-1);
    const events = await this.#eventsAfter(last ? last.version - 1 : 0);
    if (last && events[0]?.hash !== last.hash) this.log = await this.#eventsAfter(0);
    else for (const event of events) this.#append(event);
  }

  /**
   * Responses and the stream overtake each other, so a view that is no further on may be an old one.
   * It may also tell of a new name or plan, or of a restored backup.
   * @param {View} view @param {number} askedAt
   */
  #consider(view, askedAt, { isStreamed = false } = {}) {
    keepReceipt(view);
    const isFurtherOn = view.version > this.newest.version;
    const wasAskedSince = askedAt >= this.#heardAt;
    const isSentForAChange = isStreamed && view.version === this.newest.version;
    if (isFurtherOn || wasAskedSince || isSentForAChange) {
      [this.newest, this.#heardAt] = [view, performance.now()];
      this.onNews();
    }
  }

  /** @param {GameEvent} event */
  #append(event) {
    if (event.version === this.log.length + 1) this.log.push(event);
  }

  /** @param {number} version */
  async #eventsAfter(version) {
    /** @type {EventList} */
    const { items } = await keepGetting(`${this.path}/events?after=${version}`, this.signal);
    return items;
  }
}

function nextVisibilityChange() {
  return new Promise((wake) => document.addEventListener("visibilitychange", wake, { once: true }));
}
