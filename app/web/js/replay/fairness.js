// The verdict on a record: in plain words first, with the details folded away.
/** @import {GameRecord} from "../types.js" */
import { fileName, saveButton } from "../evidence/saving.js";
import { buttons, el, muted, panel } from "../page/elements.js";
import { sentences, t } from "../page/language.js";
import { entropyOf } from "../storage/seen.js";
import { checkRecord, endedDeals, Mismatch } from "./check.js";

/** @param {GameRecord} record @param {string} id @param {Record<string, string>} receipts */
export async function fairnessPanel(record, id, receipts) {
  const latest = Object.entries(receipts).at(-1);
  const command = `sevens verify ${fileName(id)}${latest ? ` --receipt ${latest.join(":")}` : ""}`;
  const download = {
    class: "button",
    href: `v1/games/${id}/record`,
    download: `sevens-${id}.json`,
  };
  const [verdict, details] = await judge(record, id, receipts);
  return panel(
    t("fair.title"),
    verdict,
    el(
      "details",
      {},
      el("summary", {}, t("fair.details")),
      el(
        "div",
        { class: "column" },
        el("ul", { class: "checks" }, ...details.map((line) => el("li", {}, line))),
        muted(t("fair.limits")),
        el("code", {}, command),
        buttons(saveButton(id), el("a", download, t("fair.download"))),
      ),
    ),
  );
}

/** @param {GameRecord} record @param {string} id @param {Record<string, string>} receipts
 * @returns {Promise<[HTMLElement, string[]]>} */
async function judge(record, id, receipts) {
  if (!crypto.subtle) return [el("p", {}, t("fair.unchecked")), [t("fair.noCrypto")]];
  try {
    const checked = await checkRecord(record, id, receipts, entropyOf(id));
    const words = sentences(
      t("fair.passed"),
      endedDeals(record.events).length > 0 && t("fair.shuffle"),
      Object.keys(receipts).length > 0 && t("fair.moves"),
    );
    return [el("p", {}, words), checked];
  } catch (error) {
    const failed = t("fair.failed");
    const reason = error instanceof Mismatch ? error.message : t("fair.malformed");
    return [el("p", { class: "failed", role: "alert" }, failed), [reason]];
  }
}
