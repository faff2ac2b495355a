// Where a player lets an app play for them, or refuses.
/** @import {Page, Schemas} from "../types.js" */
import { isolated } from "../game/names.js";
import { ensurePlayer, nameField } from "../home/joining.js";
import { draw } from "../page/drawing.js";
import { button, buttons, el, form, muted, submitButton, valueIn } from "../page/elements.js";
import { parts, t } from "../page/language.js";
import { get, post, send } from "../server/api.js";
import { me } from "../storage/player.js";
import { codeField, signInLink } from "./sign-in.js";

/** `kind` is `device` for an app that shows a code, and `authorize` for one that sent the player here.
 * @type {Page} */
export async function consentPage({ main, signal }, kind, query) {
  const parameters = new URLSearchParams(query);
  const user_code = parameters.get("user_code");
  const title = el("h1", {}, t("consent.title"));
  draw(main, title);
  if (kind === "device" && !user_code) return draw(main, title, codePanel());
  if (kind !== "device") parameters.delete("user_code");
  const asked = kind === "device" ? { user_code } : Object.fromEntries(parameters);
  /** @type {[Schemas["GrantPreview"], Schemas["Me"]?]} */
  const [{ app, destination }, player] = await Promise.all([
    send("POST", "/grants/preview", { body: asked, signal }),
    me() ? get("/me", signal) : undefined,
  ]);

  /** @param {string} path @param {string} outcome */
  async function answer(path, outcome) {
    const { redirect_to } = await post(path, asked);
    removeEventListener("focus", redraw);
    draw(main, title, el("p", { class: "panel", role: "status" }, outcome));
    if (redirect_to) location.replace(redirect_to);
  }

  async function allow() {
    await ensurePlayer();
    await answer("/me/grants", t("consent.allowed"));
  }

  const deny = () => answer("/grants/deny", t("consent.denied"));

  function redraw() {
    // Another window may get out of the way between the clicks of a double click. New buttons take no tap.
    const answers = buttons(
      button(t("consent.deny"), deny),
      button(t("consent.allow"), allow, { class: "primary" }),
    );
    answers.dataset.key = String(performance.now());
    draw(
      main,
      title,
      el(
        "section",
        { class: "panel" },
        el("p", {}, t("consent.asks")),
        el("bdi", { class: "quoted" }, app),
        el(
          "ul",
          { class: "checks" },
          el("li", {}, t("consent.may")),
          el("li", {}, t("consent.mayNot")),
          el("li", {}, t("consent.remove")),
        ),
        destination
          ? el(
              "p",
              { class: "news" },
              ...parts("consent.destination", { place: el("b", {}, destination) }),
            )
          : el("p", { class: "news" }, t("consent.device", { code: plainCode(user_code ?? "") })),
        player ? muted(t("consent.as", { name: isolated(player.name) })) : nameField(),
        answers,
        !player && signInLink(t("consent.signIn")),
      ),
    );
  }

  addEventListener("focus", redraw, { signal });
  redraw();
}

function codePanel() {
  /** @param {HTMLFormElement} filled */
  async function goOn(filled) {
    const user_code = plainCode(valueIn(filled, "code"));
    // It is checked here, so that a slip can be put right in the field.
    await post("/grants/preview", { user_code });
    location.hash = `#/device?user_code=${user_code}`;
  }
  const field = codeField(t("consent.code"));
  return el("section", { class: "panel" }, form(goOn, field, submitButton(t("consent.next"))));
}

/** @param {string} typed */
function plainCode(typed) {
  const letters = typed
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "");
  return (
    letters
      .slice(0, 24)
      .match(/.{1,4}/g)
      ?.join("-") ?? "-"
  );
}
