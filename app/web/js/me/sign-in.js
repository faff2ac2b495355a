// Signing this browser in: by a passkey, a one-time code, a recovery link, or a token.
/** @import {Me, Page, Player, Token} from "../types.js" */
import { draw } from "../page/drawing.js";
import { button, el, form, muted, panel, submitButton, valueIn } from "../page/elements.js";
import { t } from "../page/language.js";
import { showTrouble } from "../page/notices.js";
import { newKey, randomText, send } from "../server/api.js";
import { Problem } from "../server/problems.js";
import { read, remove, write } from "../storage/local.js";
import { me, switchPlayer } from "../storage/player.js";
import { askToLeave } from "./account.js";
import { playerKnown } from "./cookie.js";
import { deviceName } from "./device-name.js";
import { hasPasskeys, signInByPasskey } from "./passkeys.js";

/** Whose a secret is, and how to get a token with it. Nothing is spent until that is called.
 * @typedef {{owner: Player, getToken: () => Promise<string>}} WayIn */

// The tab keeps these, so that a reload loses neither a link nor the right to repeat a request.
const [LINK, KEY] = ["sevens.link", "sevens.signInKey"];
const RETURN_WITHIN = 15 * 60_000;

/** A link to the sign-in page, which then leads back to this one. @param {string} label */
export function signInLink(label) {
  const onclick = () => write("returnTo", { hash: location.hash, at: Date.now() });
  return el("a", { class: "button", href: "#/sign-in", onclick }, label);
}

/** A link that holds a secret leads here too. It asks first, since anyone can send such a link.
 * @type {Page} */
export async function signInPage({ main, memory }, secret) {
  if (secret) sessionStorage.setItem(LINK, secret);
  memory.hasLink ||= Boolean(secret);
  // The secret must not stay in the browser's history, or in sight.
  history.replaceState(history.state, "", "#/sign-in");
  const linked = memory.hasLink && sessionStorage.getItem(LINK);
  const signIn = (/** @type {HTMLFormElement} */ filled) =>
    use(linked || "", valueIn(filled, "label"));
  draw(
    main,
    el("h1", {}, t("signIn.title")),
    linked
      ? panel(
          t("signIn.here"),
          muted(t("signIn.caution")),
          form(signIn, labelField(), submitButton(t("signIn.title"))),
        )
      : signInPanel(),
  );
}

export function signInPanel() {
  const signIn = (/** @type {HTMLFormElement} */ filled) =>
    use(valueIn(filled, "code"), valueIn(filled, "label"));
  return panel(
    t("signIn.code.title"),
    hasPasskeys() && button(t("signIn.passkey"), usePasskey, { class: "primary" }),
    muted(t("signIn.code.text")),
    form(signIn, codeField(t("signIn.code")), labelField(), submitButton(t("signIn.code.use"))),
  );
}

/** @param {string} label */
export function codeField(label) {
  const field = el("input", {
    name: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    // A code has Latin letters, so a phone should not start with its kana keyboard.
    inputmode: "url",
  });
  return el("label", {}, label, field);
}

function labelField() {
  const field = el("input", { name: "label", value: deviceName(), maxlength: 40 });
  return el("label", {}, t("signIn.label"), field);
}

async function usePasskey() {
  const player = await signInByPasskey();
  if (!player) return;
  const { token } = player;
  await signInAs({ owner: player, getToken: async () => token });
  // A passkey tells whose it is only by signing in, so a token that was not wanted is given back.
  if (me()?.token !== token)
    await send("DELETE", `/me/tokens/${(await ownRow(token)).id}`, { token });
}

/** @param {string} typed @param {string} label */
async function use(typed, label) {
  try {
    await signInAs(await wayInBy(typed.normalize("NFKC"), label.trim() || deviceName()));
  } catch (error) {
    const isWrong =
      error instanceof Problem && (error.status === 401 || error.fields.includes("code"));
    if (!isWrong) throw error;
    showTrouble(t("signIn.invalid"));
  }
}

/** @param {WayIn} wayIn */
async function signInAs({ owner, getToken }) {
  await playerKnown;
  if (me()?.id === owner.id) return goOn();
  const title = t("signIn.switch.title", { name: owner.name });
  const leave = me() ? await askToLeave(title, t("signIn.switch")) : async () => {};
  if (!leave) return;
  // The old player is given up only once the new one is in hand.
  const token = await getToken();
  await leave().catch(() => {});
  goOn();
  switchPlayer({ id: owner.id, token });
}

function goOn() {
  const from = read("returnTo");
  remove("returnTo");
  for (const name of [LINK, KEY]) sessionStorage.removeItem(name);
  location.hash = from && Date.now() - from.at < RETURN_WITHIN ? from.hash : "#/";
}

/** @param {string} text @param {string} label @returns {Promise<WayIn>} */
async function wayInBy(text, label) {
  const secret = (text.split("/").findLast((part) => part.trim()) ?? "").replace(/\W/g, "");
  if (!/^sevens_/i.test(secret)) return wayInByCode(secret.slice(0, 100), label);
  const token = secret.toLowerCase();
  /** @type {Me} */
  const owner = await send("GET", "/me", { token });
  if (text.includes("recover/"))
    return {
      owner,
      getToken: async () =>
        (await send("POST", "/me/tokens", { body: { label }, headers: newKey(), token })).token,
    };
  await ownRow(token); // A `play` token is refused here, as it could not open Me.
  return { owner, getToken: async () => token };
}

/** @param {string} code @param {string} label @returns {Promise<WayIn>} */
async function wayInByCode(code, label) {
  sessionStorage.setItem(KEY, sessionStorage.getItem(KEY) ?? randomText());
  const options = { headers: { "Idempotency-Key": sessionStorage.getItem(KEY) }, token: "" };
  const owner = await send("POST", "/codes/owner", { ...options, body: { code } });
  return {
    owner,
    getToken: async () =>
      (await send("POST", "/tokens", { ...options, body: { code, label } })).token,
  };
}

/** @param {string} token @returns {Promise<Token>} */
async function ownRow(token) {
  const { items } = await send("GET", "/me/tokens?limit=200", { token });
  return items.find((/** @type {Token} */ each) => each.current);
}
