// The apps that may play for the player.
/** @import {NewToken, Token} from "../types.js" */
import { isolated } from "../game/names.js";
import { button, buttons, copyable, dotted, el, muted, panel, rows } from "../page/elements.js";
import { t } from "../page/language.js";
import { ask, askName, confirmed } from "../page/notices.js";
import { newKey, send } from "../server/api.js";
import { added, lastUsed } from "./uses.js";

/** @param {Token[]} tokens @param {() => unknown} refresh */
export function appsPanel(tokens, refresh) {
  /** @param {Token} app */
  function row({ id, label, created_at, last_used_at }) {
    const name = isolated(label);
    async function remove() {
      const title = t("apps.remove.title", { name });
      if (await confirmed(title, t("devices.revoke.text"), t("common.remove")))
        await send("DELETE", `/me/tokens/${id}`);
      await refresh();
    }
    const about = el(
      "span",
      { class: "muted" },
      ...dotted(added(created_at), lastUsed(last_used_at)),
    );
    const labelled = { "aria-label": t("apps.remove", { name }) };
    return el(
      "li",
      { "data-key": id },
      el("span", {}, name, about),
      button(t("common.remove"), remove, labelled),
    );
  }
  const apps = tokens.filter(({ scope }) => scope === "play");
  return panel(
    t("apps.title"),
    apps.length ? rows(...apps.map(row)) : muted(t("apps.none")),
    buttons(
      el("a", { class: "button", href: "#/device" }, t("apps.code")),
      button(t("devices.app"), () => addApp().then(refresh)),
    ),
  );
}

async function addApp() {
  const label = await askName(t("devices.app.title"), "", t("devices.app.verb"));
  if (!label) return;
  /** @type {NewToken} */
  const { token } = await send("POST", "/me/tokens", {
    body: { label, scope: "play" },
    headers: newKey(),
  });
  const content = [el("p", {}, t("devices.app.text")), copyable(t("devices.token"), token)];
  await ask(t("devices.token.title", { name: label }), content, { [t("common.done")]: "primary" });
}
