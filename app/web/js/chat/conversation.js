// A table's messages, kept up to date, and how far the player has read them.
/** @import {Feed} from "../table/feed.js" */
/** @import {Message} from "../types.js" */
import { othersAt } from "../game/seats.js";
import { backOff, postOnce, send } from "../server/api.js";
import { longPoll } from "../server/long-poll.js";
import { unreadCounts } from "./unread.js";

const [PAGE, WAIT_SECONDS] = [200, 50];

export class Conversation {
  /** Oldest first. @type {Message[]} */
  messages = [];
  /** The id of the last message that the player has read. Null until it is known. @type {number?} */
  #readUpTo = null;
  /** Only a read moves it, since the stream misses what was written between two connections. */
  #cursor = 0;
  /** The id of the player in each seat. @type {(string | undefined)[]} */
  #sitters = [];
  #hasEnded = false;
  #reading = new AbortController();

  /** @param {Feed} feed @param {() => void} redraw */
  constructor(feed, redraw) {
    this.feed = feed;
    this.redraw = redraw;
    feed.signal.addEventListener("abort", () => this.#reading.abort());
    document.addEventListener("visibilitychange", () => this.read(), { signal: feed.signal });
  }

  /** A spectator has no chat, and nor has a player with nobody to talk to. */
  get isOpen() {
    return this.feed.newest.you !== null && othersAt(this.feed.newest).length > 0;
  }

  get unread() {
    return this.#fromOthers().filter(({ id }) => id > (this.#readUpTo ?? Infinity)).length;
  }

  /** Call it at each new view. A message names only its seat, so it must go when its writer does. */
  followSeats() {
    const { seats, ended_at } = this.feed.newest;
    const changed = seats.filter(({ seat, player }) => player?.id !== this.#sitters[seat]);
    const hasJustEnded = ended_at !== null && !this.#hasEnded;
    [this.#sitters, this.#hasEnded] = [seats.map(({ player }) => player?.id), ended_at !== null];
    if (changed.length) this.forget(changed.map(({ seat }) => seat));
    else if (hasJustEnded) this.read();
  }

  /** Drop these seats' messages, and get back any that the server still shows.
   * @param {number[]} seats */
  forget(seats) {
    this.messages = this.messages.filter(({ seat }) => !seats.includes(seat));
    this.#cursor = 0;
    this.read();
  }

  /** Read what the stream has not brought. An ended game has no stream, so there it keeps reading. */
  async read() {
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    if (!this.isOpen || document.hidden || this.feed.signal.aborted) return;
    for (let [failures, wait] = [0, 0]; !signal.aborted;) {
      const path = `${this.feed.path}/messages?after=${this.#cursor}&limit=${PAGE}`;
      const { status, items, next } = await longPoll(path, wait, signal);
      if (signal.aborted || (status && status < 500 && status !== 429)) return;
      if (!items) {
        await backOff(failures++);
        continue;
      }
      [this.#cursor, failures] = [next, 0];
      this.add(items);
      if (items.length === PAGE) continue;
      if (this.#readUpTo === null) await this.#findReadUpTo(signal);
      if (!this.#hasEnded) return;
      wait = WAIT_SECONDS;
    }
  }

  /** A message can arrive by the stream, by a read and in the response to its own request.
   * @param {Message[]} arrived */
  add(arrived) {
    if (!arrived.length) return;
    const byId = new Map([...this.messages, ...arrived].map((message) => [message.id, message]));
    this.messages = [...byId.values()].sort((a, b) => a.id - b.id);
    this.redraw();
  }

  /** @param {string} text */
  async say(text) {
    this.add([await postOnce(`${this.feed.path}/messages`, { text })]);
  }

  markRead() {
    if (!this.unread) return;
    const up_to = (this.#readUpTo = this.messages[this.messages.length - 1].id);
    this.redraw();
    // If this fails, the messages only count as unread once more.
    send("PUT", `${this.feed.path}/messages/read`, { body: { up_to } }).catch(() => {});
  }

  /** The server tells how many messages are unread, and they are the latest ones.
   * @param {AbortSignal} signal */
  async #findReadUpTo(signal) {
    const heard = this.#fromOthers();
    const counts = heard.length ? await unreadCounts(signal).catch(() => null) : null;
    if (signal.aborted) return;
    const unread = counts ? (counts.get(this.feed.newest.id) ?? 0) : heard.length;
    this.#readUpTo = heard.at(-1 - unread)?.id ?? 0;
    this.redraw();
  }

  #fromOthers() {
    return this.messages.filter(({ seat }) => seat !== this.feed.newest.you?.seat);
  }
}
