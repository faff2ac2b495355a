// A recovery link holds a token of its own, so it outlives every device and can be revoked alone.
/** @import {NewToken} from "../types.js" */
import { copyable, el } from "../page/elements.js";
import { t } from "../page/language.js";
import { ask } from "../page/notices.js";
import { newKey, send } from "../server/api.js";

// These labels are stored in English, so that they are recognised in every language.
export const RECOVERY_LABEL = "Recovery link";
export const UNKEPT_LABEL = "Recovery link (not kept)";

/** The link counts as a way back once it is copied and confirmed. If it is not even copied, it is revoked. */
export async function makeRecoveryLink() {
  /** @type {NewToken} */
  const { id, token } = await send("POST", "/me/tokens", {
    body: { label: UNKEPT_LABEL },
    headers: newKey(),
  });
  const field = copyable(t("recovery.link"), new URL(`#/recover/${token}`, location.href).href);
  const kept = t("recovery.kept");
  const choices = { [t("recovery.later")]: "", [kept]: "primary" };
  const answer = ask(t("recovery.title"), [el("p", {}, t("recovery.text")), field], choices);
  const confirm = /** @type {HTMLButtonElement} */ (field.parentElement?.querySelector(".primary"));
  confirm.disabled = true;
  field.addEventListener("copy", () => (confirm.disabled = false));
  field.querySelector("button")?.addEventListener("click", () => (confirm.disabled = false));
  if ((await answer) === kept)
    await send("PATCH", `/me/tokens/${id}`, { body: { label: RECOVERY_LABEL } });
  else if (confirm.disabled) await send("DELETE", `/me/tokens/${id}`);
}
