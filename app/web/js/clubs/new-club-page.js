/** @import {NewGame, Page} from "../types.js" */
import { ensurePlayer, nameField } from "../home/joining.js";
import { settingsForm } from "../home/settings-form.js";
import { draw } from "../page/drawing.js";
import { el, muted, submitButton, valueIn } from "../page/elements.js";
import { t } from "../page/language.js";
import { postOnce } from "../server/api.js";
import { me } from "../storage/player.js";

/** @type {Page} */
export async function newClubPage({ main, signal }) {
  /** @param {NewGame} settings @param {HTMLFormElement} filled */
  async function found(settings, filled) {
    await ensurePlayer();
    const { id } = await postOnce("/clubs", { ...settings, name: valueIn(filled, "club") });
    if (!signal.aborted) location.hash = `#/club/${id}`;
  }
  const above = [
    el("h1", {}, t("club.new")),
    muted(t("club.fixed")),
    !me() && nameField(),
    el("label", {}, t("club.name"), el("input", { name: "club", maxlength: 40, required: true })),
  ];
  const below = [submitButton(t("club.create"))];
  draw(main, settingsForm(found, { above, below, asksForBots: false }));
}
