// What this browser's player prefers: the language, the sound and the pace.
/** @import {Webhook} from "../types.js" */
import { checkbox, choice, el, panel } from "../page/elements.js";
import { language, LANGUAGES, nameOfLanguage, switchLanguage, t } from "../page/language.js";
import { setSound } from "../page/sound.js";
import { send } from "../server/api.js";
import { fastMoves, turnSound } from "../storage/local.js";

/** @param {Webhook?} webhook */
export function preferencesPanel(webhook) {
  async function changeLanguage(/** @type {any} */ { target }) {
    try {
      if (webhook && webhook.format !== "standard" && !webhook.disabled) {
        const { url, format, types } = webhook;
        await send("PUT", "/me/webhook", { body: { url, format, types, language: target.value } });
      }
    } finally {
      switchLanguage(target.value);
    }
  }
  const languages = choice({ onchange: changeLanguage }, LANGUAGES, language, nameOfLanguage);
  return panel(
    t("preferences.title"),
    el("label", { class: "inline" }, t("preferences.language"), languages),
    checkbox(t("preferences.sound"), {
      checked: turnSound.isOn(),
      onchange: ({ target }) => setSound(target.checked),
    }),
    checkbox(t("preferences.fast"), {
      checked: fastMoves.isOn(),
      onchange: ({ target }) => fastMoves.set(target.checked),
    }),
  );
}
