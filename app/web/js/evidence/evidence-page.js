// Every game of which this browser holds evidence. It needs nothing from the server's lists.
/** @import {Page} from "../types.js" */
/** @import {Held} from "../storage/vault.js" */
import { playerName } from "../game/names.js";
import { draw } from "../page/drawing.js";
import { badge, dotted, el, muted, panel, rows } from "../page/elements.js";
import { listed, moment, t } from "../page/language.js";
import { allHeld } from "../storage/vault.js";
import { saveButton } from "./saving.js";

/** @type {Page} */
export async function evidencePage({ main }) {
  const games = await allHeld();
  draw(
    main,
    el("h1", {}, t("evidence.title")),
    panel(
      t("evidence.kept"),
      muted(t("evidence.text")),
      games.length ? rows(...games.map(row)) : el("p", {}, t("evidence.none")),
    ),
  );
}

/** @param {Held} held */
function row({ game, record, receipts, contradictedAt }) {
  const facts = dotted(
    moment(record.events[0].at),
    t("count.receipts", { count: receipts.length }),
  );
  const text = el(
    "span",
    { class: "summary" },
    listed(Object.values(record.players).map(playerName)),
    el("span", { class: "muted" }, ...facts),
    contradictedAt !== undefined && el("span", {}, badge(t("evidence.contradicted"))),
  );
  return el(
    "li",
    { "data-key": game },
    el("a", { href: `#/game/${game}` }, text),
    saveButton(game),
  );
}
