// What the page tells the player outside its own content.
/** @import {Child} from "./elements.js" */
import { button, buttons, byId, el } from "./elements.js";
import { t } from "./language.js";

let troubleTimer = 0;

/** @param {string} text */
export function showTrouble(text) {
  const banner = byId("trouble");
  banner.textContent = text;
  banner.hidden = false;
  clearTimeout(troubleTimer);
  troubleTimer = setTimeout(() => (banner.hidden = true), 6000);
}

/** @param {boolean} isUnreachable */
export function showUnreachable(isUnreachable) {
  const cause = navigator.onLine ? t("page.noAnswer") : t("page.offline");
  const [banner, text] = [byId("unreachable"), isUnreachable ? cause : ""];
  if (banner.textContent !== text) Object.assign(banner, { textContent: text, hidden: !text });
}

/** Say something to screen readers. @param {string} text */
export function announce(text) {
  const log = byId("announcer");
  log.append(el("p", {}, text));
  if (log.children.length > 12) log.firstChild?.remove();
}

/**
 * Show a dialog, and resolve to the label that was chosen, or "" if it was dismissed.
 * @param {string} title
 * @param {Child[]} content
 * @param {Record<string, string>} choices The class of each button, by its label.
 * @returns {Promise<string>}
 */
export function ask(title, content, choices) {
  const dialog = el("dialog", { "aria-label": title }, el("h2", {}, title), ...content);
  const offered = Object.entries(choices).map(([label, kind]) =>
    button(label, () => dialog.close(label), { class: kind }),
  );
  dialog.append(buttons(...offered));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** Ask before something that cannot be undone.
 * @param {string} title @param {string} consequence @param {string} verb */
export async function confirmed(title, consequence, verb) {
  const content = [el("p", {}, consequence)];
  return (await ask(title, content, { [t("common.goBack")]: "", [verb]: "dangerous" })) === verb;
}

/** @param {string} title @param {string} value @param {string} verb */
export async function askName(title, value, verb) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.defaultPrevented) return;
    event.preventDefault();
    field.closest("dialog")?.close(verb);
  };
  const field = el("input", { value, maxlength: 40, onkeydown });
  const chosen = await ask(title, [el("label", {}, t("devices.name"), field)], {
    [t("common.cancel")]: "",
    [verb]: "primary",
  });
  return chosen === verb ? field.value.trim() : "";
}
