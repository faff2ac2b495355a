// Builds elements. `drawing.js` puts them on the page.
import { t } from "./language.js";

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | ((event: any) => unknown)>} Attributes */

/** @type {WeakSet<EventTarget>} */
const busy = new WeakSet();

/**
 * Make an element. Strings become text nodes, so nobody's name is ever read as HTML.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes A function is a handler, such as `onclick`.
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Object.assign(element, { [name]: value });
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.flatMap((child) => (child ? [child] : [])));
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A handler that does nothing while its element's last action is under way.
 * @param {(element: any) => unknown} action
 */
function oneAtATime(action) {
  return async (/** @type {Event} */ event) => {
    const element = /** @type {Element} */ (event.currentTarget);
    event.preventDefault();
    if (busy.has(element)) return;
    busy.add(element);
    try {
      await action(element);
    } finally {
      busy.delete(element);
    }
  };
}

/**
 * @param {string} label
 * @param {(button: HTMLButtonElement) => unknown} action
 * @param {Attributes} attributes
 */
export function button(label, action, attributes = {}) {
  const onclick = oneAtATime(action);
  return el("button", { type: "button", "data-key": label, onclick, ...attributes }, label);
}

/** @param {Child[]} children */
export function buttons(...children) {
  return el("div", { class: "buttons" }, ...children);
}

/** Enter in any of its fields submits it, as does a `submitButton`.
 * @param {(form: HTMLFormElement) => unknown} action @param {Child[]} children */
export function form(action, ...children) {
  return el("form", { onsubmit: oneAtATime(action) }, ...children);
}

/** @param {string} label */
export function submitButton(label) {
  return el("button", { class: "primary", "data-key": label }, label);
}

/** @param {HTMLFormElement} form @param {string} name */
export function valueIn(form, name) {
  return String(new FormData(form).get(name) ?? "");
}

/** @param {string} title @param {Child[]} children */
export function panel(title, ...children) {
  return el("section", { class: "panel", "data-key": title }, el("h2", {}, title), ...children);
}

/** Small print. @param {Child[]} children */
export function muted(...children) {
  return el("p", { class: "muted" }, ...children);
}

/** @param {string} text */
export function badge(text) {
  return el("span", { class: "badge" }, text);
}

/** @param {Child[]} items */
export function rows(...items) {
  return el("ul", { class: "rows" }, ...items);
}

/** Facts on one line, with dots between them. @param {Child[]} facts */
export function dotted(...facts) {
  return facts.filter(Boolean).flatMap((fact, index) => (index ? [" · ", fact] : [fact]));
}

/**
 * @template {number | string} T
 * @param {Attributes} attributes
 * @param {T[]} values
 * @param {T} chosen
 * @param {(value: T) => string} label
 */
export function choice(attributes, values, chosen, label = String) {
  const options = values.map((value) =>
    el("option", { value, selected: value === chosen }, label(value)),
  );
  return el("select", attributes, ...options);
}

/** @param {string} label @param {Attributes} attributes */
export function checkbox(label, attributes) {
  return el("label", {}, el("input", { type: "checkbox", ...attributes }), label);
}

/** A read-only field with a button that copies it. @param {string} label @param {string} value */
export function copyable(label, value) {
  const copy = button(t("common.copy"), async (pressed) => {
    pressed.parentElement?.querySelector("input")?.select();
    // Without HTTPS there is no clipboard, and the selection has to do.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(value);
    pressed.textContent = t("common.copied");
  });
  const field = el("input", { value, readonly: true });
  return el("div", { class: "copyable" }, el("label", {}, label, field), copy);
}

/** @param {string} label @param {string[]} headings @param {[Child[], ...(string | number)[]][]} rows */
export function table(label, headings, rows) {
  const head = el("tr", {}, ...headings.map((heading) => el("th", { scope: "col" }, heading)));
  const body = rows.map(([name, ...cells]) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, ...name),
      ...cells.map((cell) => el("td", {}, String(cell))),
    ),
  );
  return el(
    "div",
    { class: "scroller", tabindex: 0, role: "group", "aria-label": label },
    el("table", {}, el("thead", {}, head), el("tbody", {}, ...body)),
  );
}
