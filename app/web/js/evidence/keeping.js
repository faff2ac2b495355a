// Adds what the server has signed to what this browser holds, and notices where the two disagree.
/** @import {Held, HeldRecord} from "../storage/vault.js" */
/** @import {Receipt} from "../types.js" */
import { canon } from "../replay/check.js";
import { read, write } from "../storage/local.js";
import { changeHeld } from "../storage/vault.js";

const KEYS_KEPT = 20;

export class BadSignature extends Error {}

/**
 * @param {HeldRecord} record
 * @param {Held | undefined} before What was held before the record was asked for. Another tab may
 *   have kept a later one since, which an older response does not contradict.
 */
export async function keepRecord(record, before) {
  if (await isForged(record.receipt)) throw new BadSignature();
  /** @type {string[]} */
  const keys = read("keys") ?? [record.receipt.key];
  const hasNewKey = !keys.includes(record.receipt.key);
  write("keys", [...new Set([...keys, record.receipt.key])].slice(-KEYS_KEPT));
  return changeHeld(record.game, (held) => ({
    ...withRecord(record, held, before),
    hasNewKey: hasNewKey || held?.hasNewKey,
  }));
}

/** @param {HeldRecord} record @param {Held} [held] @param {Held} [before] @returns {Held} */
export function withRecord(record, held, before) {
  const { game, receipt, events } = record;
  const keptAt = Date.now();
  if (!held) return { game, key: receipt.key, receipts: [receipt], record, keptAt };
  const isKnown = held.receipts.some(({ signature }) => signature === receipt.signature);
  const next = { ...held, keptAt, receipts: isKnown ? held.receipts : [...held.receipts, receipt] };
  const known = held.record.events;
  const index = known.findIndex((event, at) => canon(event) !== canon(events[at] ?? null));
  if (index < 0) {
    const addsNothing = events.length === known.length && !record.players_signature;
    return addsNothing ? next : { ...next, record };
  }
  const isOvertaken = index === events.length && !before?.record.events[index];
  if (isOvertaken) return next;
  return {
    ...next,
    record,
    earlier_record: held.earlier_record ?? held.record,
    contradictedAt: held.contradictedAt ?? index + 1,
  };
}

/** False too where the browser cannot tell. @param {Receipt} receipt */
async function isForged({ game, version, hash, key, signature }) {
  const bytes = (/** @type {string} */ hex) =>
    Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
  const signed = new TextEncoder().encode(`sevens-receipt/1${canon({ game, version, hash })}`);
  try {
    const signer = await crypto.subtle.importKey("raw", bytes(key), "Ed25519", false, ["verify"]);
    return !(await crypto.subtle.verify("Ed25519", signer, bytes(signature), signed));
  } catch (error) {
    return error instanceof DOMException && error.name === "DataError";
  }
}
