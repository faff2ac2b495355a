/** @import {NewGame, Page} from "../types.js" */
import { ensurePlayer, nameField } from "../home/joining.js";
import { settingsForm } from "../home/settings-form.js";
import { draw } from "../page/drawing.js";
import { checkbox, choice, el, muted, submitButton, valueIn } from "../page/elements.js";
import { duration, t } from "../page/language.js";
import { postOnce } from "../server/api.js";
import { me } from "../storage/player.js";

const ACCEPT_SECONDS = ["60", "300", "3600", "86400", "259200"];
/** Each format's name, and what it means. @type {Record<string, [string, string]>} */
const FORMATS = {
  league: [t("club.league"), t("club.league.text")],
  ladder: [t("club.ladder"), t("club.ladder.text")],
};

/** @type {Page} */
export async function newClubPage({ main, signal }) {
  /** @param {NewGame} settings @param {HTMLFormElement} filled */
  async function found(settings, filled) {
    await ensurePlayer();
    const { id } = await postOnce("/clubs", {
      ...settings,
      name: valueIn(filled, "club"),
      format: format.value,
      organiser_plays: filled.plays.checked,
      ...(accept.value && !acceptField.hidden && { accept_seconds: Number(accept.value) }),
    });
    if (!signal.aborted) location.hash = `#/club/${id}`;
  }
  const format = choice(
    { name: "format" },
    Object.keys(FORMATS),
    "league",
    (each) => FORMATS[each][0],
  );
  const accept = choice({ name: "accept" }, ["", ...ACCEPT_SECONDS], "", (seconds) =>
    seconds ? duration(Number(seconds)) : t("club.accept.turn"),
  );
  const acceptField = el("label", {}, t("club.accept"), accept);
  const described = muted();
  function describe() {
    described.textContent = FORMATS[format.value][1];
    acceptField.hidden = format.value !== "league";
  }
  format.onchange = describe;
  describe();
  const above = [
    el("h1", {}, t("club.new")),
    muted(t("club.fixed")),
    !me() && nameField(),
    el("label", {}, t("club.name"), el("input", { name: "club", maxlength: 40, required: true })),
    el("div", { class: "fields" }, el("label", {}, t("club.format"), format), acceptField),
    described,
    checkbox(t("club.plays"), { name: "plays", checked: true }),
  ];
  const below = [submitButton(t("club.create"))];
  draw(main, settingsForm(found, { above, below, asksForBots: false }));
}
