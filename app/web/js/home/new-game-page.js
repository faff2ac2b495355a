/** @import {NewGame, Page} from "../types.js" */
import { draw } from "../page/drawing.js";
import { checkbox, el, submitButton, valueIn } from "../page/elements.js";
import { t } from "../page/language.js";
import { me } from "../storage/player.js";
import { nameField, startGame } from "./joining.js";
import { settingsForm } from "./settings-form.js";

/** @type {Page} */
export async function newGamePage({ main }) {
  const above = [el("h1", {}, t("new.title")), !me() && nameField()];
  const below = [checkbox(t("new.listed"), { name: "listed" }), submitButton(t("new.create"))];
  draw(main, settingsForm(create, { above, below, asksForBots: true }));
}

/** @param {NewGame} settings @param {HTMLFormElement} filled */
function create(settings, filled) {
  const level = valueIn(filled, "level");
  const bots = Array(Number(valueIn(filled, "bots"))).fill(level);
  return startGame({ ...settings, bots, listed: Boolean(valueIn(filled, "listed")) }, level);
}
