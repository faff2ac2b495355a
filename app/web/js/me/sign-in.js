// Signing this browser in: by a one-time code, a recovery link, or a token that was once a code.
/** @import {Me, NewToken, Page, Token} from "../types.js" */
import { draw } from "../page/drawing.js";
import { el, form, muted, panel, submitButton, valueIn } from "../page/elements.js";
import { t } from "../page/language.js";
import { showTrouble } from "../page/notices.js";
import { send } from "../server/api.js";
import { Problem } from "../server/problems.js";
import { me, switchPlayer } from "../storage/player.js";
import { mayLeavePlayer } from "./account.js";
import { deviceName } from "./device-name.js";

/** @typedef {{player: Me & {token: string}, isNew: boolean}} Found */

// Kept here, since the page is drawn again if this browser's old token turns out to be revoked.
let linked = "";

/** Where a link leads. It asks first, since anyone can send somebody such a link.
 * @type {Page} */
export async function signInPage({ main }, secret) {
  linked = secret ?? linked;
  if (!linked) return location.replace("#/me");
  // The secret must not stay in the browser's history, or in sight.
  history.replaceState(history.state, "", "#/sign-in");
  const signIn = (/** @type {HTMLFormElement} */ filled) => use(linked, valueIn(filled, "label"));
  draw(
    main,
    el("h1", {}, t("signIn.title")),
    panel(
      t("signIn.here"),
      muted(t("signIn.caution")),
      form(signIn, labelField(), submitButton(t("signIn.title"))),
    ),
  );
}

export function codePanel() {
  const code = el("input", {
    name: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    // A code has Latin letters, so a phone should not start with its kana keyboard.
    inputmode: "url",
  });
  const signIn = (/** @type {HTMLFormElement} */ filled) =>
    use(valueIn(filled, "code"), valueIn(filled, "label"));
  return panel(
    t("signIn.code.title"),
    muted(t("signIn.code.text")),
    form(
      signIn,
      el("label", {}, t("signIn.code"), code),
      labelField(),
      submitButton(t("signIn.code.use")),
    ),
  );
}

function labelField() {
  const field = el("input", { name: "label", value: deviceName(), maxlength: 40 });
  return el("label", {}, t("signIn.label"), field);
}

/** @param {string} typed @param {string} label */
async function use(typed, label) {
  const found = await find(typed.normalize("NFKC"), label.trim() || deviceName());
  if (!found) return showTrouble(t("signIn.invalid"));
  const { player, isNew } = found;
  const isSame = me()?.id === player.id;
  const switches =
    !me() ||
    (!isSame &&
      (await mayLeavePlayer(t("signIn.switch.title", { name: player.name }), t("signIn.switch"))));
  if (!switches && isNew) await discard(player.token);
  if (!switches && !isSame) return;
  linked = "";
  location.hash = "#/";
  if (switches) switchPlayer(player);
}

/** @param {string} text @param {string} label @returns {Promise<Found?>} */
async function find(text, label) {
  const secret = (text.split("/").findLast((part) => part.trim()) ?? "").replace(/\W/g, "");
  try {
    if (!/^sevens_/i.test(secret)) {
      const body = { code: secret.slice(0, 100), label };
      return { player: await send("POST", "/tokens", { body, token: "" }), isNew: true };
    }
    const token = secret.toLowerCase();
    /** @type {Me} */
    const owner = await send("GET", "/me", { token });
    if (!text.includes("recover/")) {
      await ownRow(token); // A `play` token is refused here, as it could not open Me.
      return { player: { ...owner, token }, isNew: false };
    }
    /** @type {NewToken} */
    const made = await send("POST", "/me/tokens", { body: { label }, token });
    return { player: { ...owner, token: made.token }, isNew: true };
  } catch (error) {
    if (error instanceof Problem && (error.status === 401 || error.fields.includes("code")))
      return null;
    throw error;
  }
}

/** @param {string} token @returns {Promise<Token>} */
async function ownRow(token) {
  const { items } = await send("GET", "/me/tokens?limit=200", { token });
  return items.find((/** @type {Token} */ each) => each.current);
}

/** @param {string} token */
async function discard(token) {
  await send("DELETE", `/me/tokens/${(await ownRow(token)).id}`, { token });
}
