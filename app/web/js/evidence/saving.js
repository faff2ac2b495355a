// Save evidence: one file for `sevens verify`, whether or not the server still has the game.
import { draw } from "../page/drawing.js";
import { button, buttons, el, muted, panel } from "../page/elements.js";
import { t } from "../page/language.js";
import { showTrouble } from "../page/notices.js";
import { getIfAnswered, keepGetting } from "../server/api.js";
import { Problem } from "../server/problems.js";
import { heldOf } from "../storage/vault.js";
import { keepRecord, withRecord } from "./keeping.js";

const PATIENCE = 4000;

/** @param {string} game */
export function fileName(game) {
  return `sevens-evidence-${game}.json`;
}

/** @param {string} game */
export function saveButton(game) {
  return button(t("evidence.save"), () => save(game));
}

/** @param {string} game */
export function evidencePanel(game) {
  return panel(t("evidence.dispute"), muted(t("evidence.dispute.text")), buttons(saveButton(game)));
}

/**
 * The first read of a game's page. Null, with the page drawn, if the game has vanished.
 * @param {string} game @param {string} path @param {import("../types.js").Visit} visit
 */
export async function getUnlessVanished(game, path, { main, signal }) {
  try {
    return await keepGetting(`/games/${game}${path}`, signal);
  } catch (error) {
    const isGone = error instanceof Problem && error.code === "not_found";
    const held = isGone && (await heldOf(game).catch(() => undefined));
    if (!held) throw error;
    const proof = t("evidence.proof", { version: held.record.receipt.version });
    draw(
      main,
      el(
        "section",
        { class: "panel" },
        el("h1", {}, t("evidence.vanished")),
        el("p", { role: "alert" }, proof),
        buttons(saveButton(game), el("a", { class: "button", href: "./" }, t("page.toStart"))),
      ),
    );
    return null;
  }
}

/** @param {string} game */
async function save(game) {
  const before = await heldOf(game).catch(() => undefined);
  const told = await getIfAnswered(`/games/${game}/record`, PATIENCE);
  const held = told
    ? await keepRecord(told, before).catch((error) =>
        error instanceof DOMException ? withRecord(told, before, before) : before,
      )
    : before;
  if (!held) return showTrouble(t("evidence.nothing"));
  if (held.contradictedAt) showTrouble(t("evidence.showsIt"));
  const { key, receipts, record, earlier_record } = held;
  const evidence = { format: "sevens-evidence/1", game, key, receipts, record, earlier_record };
  download(fileName(game), evidence);
}

/** @param {string} name @param {object} document */
export function download(name, document) {
  const file = new Blob([JSON.stringify(document)], { type: "application/json" });
  el("a", { href: URL.createObjectURL(file), download: name }).click();
}
