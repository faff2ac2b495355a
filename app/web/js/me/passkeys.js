// Passkeys, which a phone or a password manager keeps and carries to the player's other devices.
/** @import {Passkey} from "../types.js" */
import { button, dotted, el, muted, panel, rows } from "../page/elements.js";
import { t } from "../page/language.js";
import { confirmed, showTrouble } from "../page/notices.js";
import { newKey, post, send } from "../server/api.js";
import { deviceName } from "./device-name.js";
import { added, lastUsed } from "./uses.js";

/** WebAuthn needs HTTPS or localhost, and a host that has a name. */
export function hasPasskeys() {
  return "PublicKeyCredential" in window && !/^[\d.]+$|^\[/.test(location.hostname);
}

export async function addPasskey() {
  const { options } = await post("/me/passkeys/options");
  const publicKey = {
    ...options,
    challenge: bytesOf(options.challenge),
    user: { ...options.user, id: bytesOf(options.user.id) },
    excludeCredentials: (options.excludeCredentials ?? []).map((/** @type {any} */ each) => ({
      ...each,
      id: bytesOf(each.id),
    })),
  };
  const credential = await asJson(navigator.credentials.create({ publicKey }));
  if (credential) await post("/me/passkeys", { credential, label: deviceName() });
}

/** Null if the player chose no passkey. @returns {Promise<{id: string, name: string, token: string}?>} */
export async function signInByPasskey() {
  const { options } = await send("POST", "/passkeys/options", { token: "" });
  const publicKey = { ...options, challenge: bytesOf(options.challenge) };
  const credential = await asJson(navigator.credentials.get({ publicKey }));
  const body = { credential, label: deviceName() };
  return credential && send("POST", "/passkeys/tokens", { body, headers: newKey(), token: "" });
}

/** @param {Passkey[]} passkeys @param {() => unknown} refresh */
export function passkeysPanel(passkeys, refresh) {
  /** @param {Passkey} passkey */
  function row({ id, label, created_at, last_used_at }) {
    async function remove() {
      const title = t("passkeys.remove.title", { name: label });
      const effect = t("passkeys.remove.text");
      if (await confirmed(title, effect, t("common.remove")))
        await send("DELETE", `/me/passkeys/${id}`);
      await refresh();
    }
    const about = el(
      "span",
      { class: "muted" },
      ...dotted(added(created_at), lastUsed(last_used_at)),
    );
    return el(
      "li",
      { "data-key": id },
      el("span", {}, label, about),
      button(t("common.remove"), remove),
    );
  }
  return (
    (hasPasskeys() || passkeys.length > 0) &&
    panel(
      t("passkeys.title"),
      muted(t("passkeys.text")),
      passkeys.length > 0 && rows(...passkeys.map(row)),
      hasPasskeys() &&
        button(t("passkeys.add"), () => addPasskey().then(refresh), { class: "primary" }),
    )
  );
}

/** Safari 16 has no `toJSON` for a credential. @param {Promise<Credential?>} asked */
async function asJson(asked) {
  /** @type {any} */
  const credential = await asked.catch((error) => {
    if (!(error instanceof DOMException)) throw error;
    showTrouble(error.name === "InvalidStateError" ? t("passkeys.exists") : t("passkeys.none"));
  });
  if (!credential) return null;
  const { id, type, response } = credential;
  const parts = ["clientDataJSON", "attestationObject", "authenticatorData", "signature"].filter(
    (name) => response[name],
  );
  return {
    id,
    rawId: id,
    type,
    response: Object.fromEntries(parts.map((name) => [name, base64urlOf(response[name])])),
  };
}

/** @param {string} base64url */
function bytesOf(base64url) {
  return Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
    byte.charCodeAt(0),
  );
}

/** @param {ArrayBuffer} buffer */
function base64urlOf(buffer) {
  return btoa(String.fromCharCode(...new Uint8Array(buffer)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}
