// Keeps the newest signed head of a club's ledger, and notices if the server goes back on it.
/** @import {Schemas} from "../types.js" */
import { download } from "../evidence/saving.js";
import { button, buttons, el } from "../page/elements.js";
import { day, t } from "../page/language.js";
import { confirmed } from "../page/notices.js";
import { canon, sha } from "../replay/check.js";
import { get } from "../server/api.js";
import { read, remove, write } from "../storage/local.js";

const BEYOND_THE_END = 2 ** 31 - 1;

/** @typedef {{head: Schemas["LedgerHead"], isContradicted?: boolean}} Kept */

/** @param {string} club @param {AbortSignal} [signal] */
export async function witnessLedger(club, signal) {
  /** @type {Kept?} */
  const kept = read(`ledger.${club}`);
  // The head that was contradicted is the evidence, so nothing replaces it.
  if (kept?.isContradicted) return;
  let { length, hash } = kept?.head ?? { length: BEYOND_THE_END, hash: "" };
  /** @type {Schemas["Ledger"]} */
  let page;
  do {
    // The first entry is the last one that is known. Without Web Crypto, only that is compared.
    page = await get(`/clubs/${club}/ledger?after=${Math.max(0, length - 1)}`, signal);
    for (const { hash: claimed, ...content } of page.items) {
      const follows =
        content.number === length
          ? claimed === hash
          : !crypto.subtle || claimed === (await sha(hash + canon(content)));
      if (!follows) return write(`ledger.${club}`, { ...kept, isContradicted: true });
      [length, hash] = [content.number, claimed];
    }
  } while (page.next);
  const { head } = page;
  const isContradicted =
    kept &&
    (head.length !== length || head.hash !== hash || head.club_format !== kept.head.club_format);
  write(`ledger.${club}`, isContradicted ? { ...kept, isContradicted } : { head });
}

/** @param {string} club @param {() => void} redraw */
export function ledgerWarning(club, redraw) {
  /** @type {Kept?} */
  const kept = read(`ledger.${club}`);
  if (!kept?.isContradicted) return null;
  const earlier = { format: "sevens-ledger/1", head: kept.head, items: [] };

  async function accept() {
    if (!(await confirmed(t("ledger.accept.title"), t("ledger.accept.text"), t("ledger.accept"))))
      return;
    remove(`ledger.${club}`);
    await witnessLedger(club);
    redraw();
  }

  return el(
    "div",
    { class: "warning column", role: "alert" },
    el("b", {}, t("ledger.contradicted")),
    t("ledger.contradicted.text", { day: day(kept.head.at) }),
    buttons(
      button(t("evidence.save"), () => download(`sevens-ledger-${club}.json`, earlier)),
      button(t("ledger.accept"), accept),
    ),
  );
}
