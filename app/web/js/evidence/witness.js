// Follows a game in which the player sits, and has the server sign for each state of it.
/** @import {Feed} from "../table/feed.js" */
/** @import {Held, HeldRecord} from "../storage/vault.js" */
/** @import {GameEvent, Receipt} from "../types.js" */
import { el } from "../page/elements.js";
import { t } from "../page/language.js";
import { pause } from "../page/timing.js";
import { getIfAnswered } from "../server/api.js";
import { heldOf } from "../storage/vault.js";
import { BadSignature, keepRecord } from "./keeping.js";
import { saveButton } from "./saving.js";

// A receipt covers all earlier moves, so quick ones can share one.
const PAUSE_BETWEEN_RECEIPTS = 1000;
const PAUSE_AFTER_FAILURE = 10_000;

/** @typedef {[summary: string, more: string]} Trouble */

/** @type {Trouble} */
const FALSE_RECEIPT = [t("witness.false"), t("witness.false.text")];

/** @type {Trouble} */
const NEW_KEY = [t("witness.newKey"), t("witness.newKey.text")];

export class Witness {
  #signedHash = "";
  #isRunning = false;
  /** @type {Trouble?} */
  #trouble = null;

  /** @param {Feed} feed @param {() => void} redraw */
  constructor(feed, redraw) {
    this.feed = feed;
    this.redraw = redraw;
  }

  /** Folded, since it stays for good and the hand must stay in sight. */
  warning() {
    const [summary, more] = this.#trouble ?? [];
    const folded = el(
      "details",
      {},
      el("summary", {}, summary),
      el("div", { class: "column" }, more, saveButton(this.feed.newest.id)),
    );
    return (
      summary && el("div", { class: "warning", role: "alert", "data-key": "evidence" }, folded)
    );
  }

  async catchUp() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    try {
      while (this.#signedHash !== this.feed.newest.hash && !this.feed.signal.aborted) {
        const { hash } = this.feed.newest;
        if (await this.#witness()) this.#signedHash = hash;
        await pause(this.#signedHash === hash ? PAUSE_BETWEEN_RECEIPTS : PAUSE_AFTER_FAILURE);
      }
    } finally {
      this.#isRunning = false;
    }
  }

  /** False if it must be tried again. */
  async #witness() {
    const { id, you } = this.feed.newest;
    try {
      const before = await heldOf(id);
      if (!you && !before) return true;
      this.#report(troubleIn(before));
      const record = await this.#signedRecord(before?.record.events ?? []);
      if (record) this.#report(troubleIn(await keepRecord(record, before)));
      return record !== null;
    } catch (error) {
      if (error instanceof BadSignature) this.#report(FALSE_RECEIPT);
      // The browser's storage is off or full. The game can be played all the same.
      else if (!(error instanceof DOMException)) throw error;
      return true;
    }
  }

  /** In play it is put together here, which spares the server a replay at every move.
   * @param {GameEvent[]} known @returns {Promise<HeldRecord?>} */
  async #signedRecord(known) {
    const { feed } = this;
    if (feed.newest.ended_at) return getIfAnswered(`${feed.path}/record`);
    /** @type {Receipt?} */
    const receipt = await getIfAnswered(`${feed.path}/receipt`);
    if (!receipt) return null;
    const events = (await this.#logAfter(known))?.slice(0, receipt.version);
    if (events?.at(-1)?.hash !== receipt.hash) return null;
    const seated = feed.newest.seats.flatMap(({ player }) => (player ? [player] : []));
    return {
      format: "sevens-record/1",
      game: feed.newest.id,
      players: Object.fromEntries(seated.map(({ id, name }) => [id, name])),
      events,
      receipt,
    };
  }

  /** Not the feed's log, which a stream that resumes after a restore can join to another history.
   * @param {GameEvent[]} known @returns {Promise<GameEvent[] | undefined>} */
  async #logAfter(known) {
    const last = known.at(-1);
    const response = await getIfAnswered(
      `${this.feed.path}/events?after=${last ? last.version - 1 : 0}`,
    );
    if (!response || !last) return response?.items;
    const goesOn = response.items[0]?.hash === last.hash;
    return goesOn ? [...known, ...response.items.slice(1)] : this.#logAfter([]);
  }

  /** @param {Trouble?} trouble */
  #report(trouble) {
    if (!trouble || trouble[0] === this.#trouble?.[0]) return;
    this.#trouble = trouble;
    this.redraw();
  }
}

/** @param {Held} [held] @returns {Trouble?} */
function troubleIn(held) {
  if (!held?.contradictedAt) return held?.hasNewKey ? NEW_KEY : null;
  return [
    t("witness.contradicted"),
    t("witness.contradicted.text", { version: held.contradictedAt }),
  ];
}
