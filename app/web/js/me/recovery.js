// A recovery link holds a token of its own, so it outlives every device and can be revoked alone.
/** @import {NewToken} from "../types.js" */
import { copyable, el } from "../page/elements.js";
import { t } from "../page/language.js";
import { ask } from "../page/notices.js";
import { post } from "../server/api.js";

// It is stored in English, so that it is recognised in every language.
export const RECOVERY_LABEL = "Recovery link";

export async function makeRecoveryLink() {
  /** @type {NewToken} */
  const { token } = await post("/me/tokens", { label: RECOVERY_LABEL });
  const link = new URL(`#/recover/${token}`, location.href).href;
  const help = t("recovery.text");
  await ask(t("recovery.title"), [el("p", {}, help), copyable(t("recovery.link"), link)], {
    [t("recovery.kept")]: "primary",
  });
}
