// The switch by which a player lets anyone invite them.
/** @import {Me} from "../types.js" */
import { checkbox, el, muted, panel } from "../page/elements.js";
import { t } from "../page/language.js";
import { send } from "../server/api.js";

/** @param {Me} player @param {() => unknown} refresh */
export function opennessPanel({ open_to_invitations }, refresh) {
  async function onchange(/** @type {any} */ { target }) {
    try {
      await send("PATCH", "/me", { body: { open_to_invitations: target.checked } });
      await refresh();
    } finally {
      // The box then shows what the server holds, also after a failure.
      target.form.reset();
    }
  }
  return panel(
    t("home.invitations"),
    el("form", {}, checkbox(t("open.switch"), { checked: open_to_invitations, onchange })),
    muted(t("open.text")),
  );
}
