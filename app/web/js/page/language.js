// The player's language, its messages, and its ways of writing numbers, lists and times.
/** @import {Child} from "./elements.js" */
import { read, write } from "../storage/local.js";

/** @typedef {keyof typeof import("../../languages/en.json")} Key */

const UNITS = /** @type {const} */ ([
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
]);

const languageOf = (/** @type {string} */ locale) => locale.split("-")[0];

export const LANGUAGES = Object.keys(CATALOGUES);
export const language =
  [read("language"), ...navigator.languages.map(languageOf)].find((each) =>
    LANGUAGES.includes(each),
  ) ?? "en";

// The browser's own region is kept if it can be, so that a Briton gets the day before the month.
const ownLocale = new Intl.DateTimeFormat().resolvedOptions().locale;
const locale = languageOf(ownLocale) === language ? ownLocale : language;
const plurals = new Intl.PluralRules(locale);
const ordinals = new Intl.PluralRules(locale, { type: "ordinal" });

/** The page is loaded again, so no other code has to expect a change. @param {string} chosen */
export function switchLanguage(chosen) {
  write("language", chosen);
  location.reload();
}

/** A language's name for itself. @param {string} code */
export function nameOfLanguage(code) {
  return String(CATALOGUES[code]["language.name"]);
}

/** @param {string} key @returns {key is Key} */
export function isKey(key) {
  return key in CATALOGUES.en;
}

/**
 * A message, with each `{name}` filled in. If it has plural forms, `count` chooses one.
 * @param {Key} key @param {Record<string, string | number>} values
 */
export function t(key, values = {}) {
  return parts(key, values).join("");
}

/** The same for a message that has elements in it, such as a link.
 * @param {Key} key @param {Record<string, Node | string | number>} values @returns {Child[]} */
export function parts(key, values, rules = plurals) {
  const message = CATALOGUES[language][key];
  const text =
    typeof message === "string"
      ? message
      : (message[rules.select(Number(values.count))] ?? message.other);
  return text.split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 ? values[part] : part;
    return value instanceof Node ? value : String(value);
  });
}

/** Fill in the messages of index.html. */
export function translatePage() {
  document.documentElement.lang = language;
  document.title = t("app.name");
  for (const element of document.querySelectorAll("[data-message]"))
    element.textContent = t(/** @type {Key} */ (element.getAttribute("data-message")));
}

/** A place, such as "2nd". @param {number} count */
export function ordinal(count) {
  return parts("format.ordinal", { count }, ordinals).join("");
}

/** Sentences as one text. Some languages put no space between them. @param {Child[]} all */
export function sentences(...all) {
  return all.filter(Boolean).join(t("format.space"));
}

/** "A, B, C". @param {string[]} items */
export function listed(items) {
  return new Intl.ListFormat(locale, { style: "narrow" }).format(items);
}

/** "A, B and C". @param {string[]} items */
export function allOf(items) {
  return new Intl.ListFormat(locale).format(items);
}

/** @param {number} seconds */
export function duration(seconds) {
  const [unit, size] =
    UNITS.find(([, size]) => seconds >= 2 * size || seconds === size) ?? UNITS[3];
  return amountOf(unit, Math.max(0, Math.round(seconds / size)));
}

/** @param {"day" | "hour" | "minute" | "second"} unit @param {number} amount */
export function amountOf(unit, amount) {
  return amount.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" });
}

/** @param {string | number} time @param {Intl.DateTimeFormatOptions} format */
export function day(time, format = { dateStyle: "medium" }) {
  return new Date(time).toLocaleDateString(locale, format);
}

/** @param {string} time */
export function moment(time) {
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
