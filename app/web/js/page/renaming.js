import { send } from "../server/api.js";
import { el, form, submitButton, valueIn } from "./elements.js";
import { t } from "./language.js";

/** @param {string} path @param {string} label @param {string} name @param {() => unknown} refresh */
export function renameForm(path, label, name, refresh) {
  /** @param {HTMLFormElement} filled */
  async function rename(filled) {
    await send("PATCH", path, { body: { name: valueIn(filled, "name") } });
    await refresh();
    filled.reset();
  }
  const field = el("input", { name: "name", value: name, maxlength: 40, required: true });
  return form(rename, el("label", {}, label, field), submitButton(t("common.rename")));
}
