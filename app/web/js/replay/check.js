// Checks a record with Web Crypto: the chain, this browser's receipts, and each ended deal.
/** @import {DealEnded, GameEvent, GameRecord, Rules} from "../types.js" */
import { DECK, SUITS } from "../game/cards.js";
import { seatDealt } from "../game/rules.js";
import { t } from "../page/language.js";

export class Mismatch extends Error {}

/** @param {string} text */
export async function sha(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** RFC 8785. @param {any} value @returns {string} */
export function canon(value) {
  if (Array.isArray(value)) return `[${value.map(canon).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  return `{${Object.keys(value)
    .sort()
    .map((key) => `${JSON.stringify(key)}:${canon(value[key])}`)
    .join(",")}}`;
}

/** @param {unknown} holds @param {string} otherwise */
function need(holds, otherwise) {
  if (!holds) throw new Mismatch(otherwise);
}

/**
 * What was checked, in words. Throws a `Mismatch` at the first thing that is wrong.
 * @param {GameRecord} record
 * @param {string} game The id that the record should have.
 * @param {Record<string, string>} receipts
 * @param {string?} ownEntropy
 */
export async function checkRecord({ events }, game, receipts, ownEntropy) {
  const [created] = events;
  if (created?.type !== "created" || created.game !== game)
    throw new Mismatch(t("check.otherGame"));
  let previous = "";
  for (const [index, { hash, ...content }] of events.entries()) {
    const holds = content.version === index + 1 && hash === (await sha(previous + canon(content)));
    need(holds, t("check.broken", { version: index + 1 }));
    previous = hash;
  }
  const kept = Object.entries(receipts);
  for (const [version, hash] of kept) {
    need(events[Number(version) - 1]?.hash === hash, t("check.differs", { version }));
  }
  const deals = endedDeals(events);
  const entropy = created.rules.chips.map(() => "");
  const joins = events.slice(0, deals[0]?.start).filter((event) => event.type === "joined");
  for (const event of joins) entropy[event.seat] = event.entropy;
  need(
    ownEntropy === null || joins.some((event) => event.entropy === ownEntropy),
    t("check.lostEntropy"),
  );
  for (const deal of deals) await checkDeal(deal, created, entropy);
  return [
    t("check.chain", { count: events.length }),
    ...dealsChecked(deals.length, ownEntropy !== null && entropy.includes(ownEntropy)),
    kept.length
      ? t("check.receipts", { count: kept.length, version: kept.at(-1)?.[0] ?? 0 })
      : t("check.noReceipt"),
  ];
}

/** @param {number} deals @param {boolean} hasOwnEntropy */
function dealsChecked(deals, hasOwnEntropy) {
  if (!deals) return [t("check.noDeal")];
  return [
    t("check.secrets", { count: deals }),
    t("check.redealt"),
    hasOwnEntropy ? t("check.entropy") : t("check.noEntropy"),
  ];
}

/** @typedef {{start: number, sevens: (number | null)[], moves: GameEvent[], result: DealEnded}} EndedDeal */

/** @param {GameEvent[]} events @returns {EndedDeal[]} */
export function endedDeals(events) {
  const deals = [];
  let start = 0;
  /** @type {EndedDeal["sevens"]} */
  let sevens = [];
  for (const event of events) {
    for (const effect of event.effects) {
      if (effect.type === "deal_ended")
        deals.push({ start, sevens, moves: events.slice(start, event.version), result: effect });
      if (effect.type === "dealt") [start, sevens] = [event.version, effect.sevens];
    }
  }
  return deals;
}

/** @param {EndedDeal} ended @param {{rules: Rules, commitments: string[]}} created
 * @param {string[]} entropy */
async function checkDeal(ended, { rules, commitments }, entropy) {
  const { sevens, result } = ended;
  const { deal, secret } = result;
  need((await sha(secret)) === commitments[deal - 1], t("check.wrongSecret", { deal }));
  const seed = await sha(canon([secret, ...entropy]));
  const keyed = await Promise.all(DECK.map(async (card) => (await sha(`${seed}:${card}`)) + card));
  const dealt = keyed
    .sort()
    .map((entry, position) => `${seatDealt(rules, deal, position)}:${entry.slice(64)}`);
  const seen = [
    ...sevens.flatMap((seat, index) => (seat === null ? [] : [`${seat}:7${SUITS[index]}`])),
    ...handsOf(ended).flatMap((cards, seat) => cards.map((card) => `${seat}:${card}`)),
  ];
  need(seen.sort().join() === dealt.sort().join(), t("check.wrongCards", { deal }));
}

/** Each seat's cards once the deal has begun: those that it went on to play or keep. @param {EndedDeal} deal */
export function handsOf({ moves, result }) {
  return result.cards.map((kept, seat) => {
    const played = moves.flatMap((move) =>
      move.type === "played" && move.seat === seat ? [move.card] : [],
    );
    return [...played, ...kept].sort((a, b) => DECK.indexOf(a) - DECK.indexOf(b));
  });
}
