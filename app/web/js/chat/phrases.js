// The one-tap phrases. Each is sent as its English text, and shown in the reader's language.
import { t } from "../page/language.js";

/** The reader's words, by the text that is sent. */
export const PHRASES = new Map([
  ["Hello!", t("phrase.hello")],
  ["Good luck!", t("phrase.goodLuck")],
  ["Well played!", t("phrase.wellPlayed")],
  ["Thanks!", t("phrase.thanks")],
  ["Sorry, I was away.", t("phrase.sorry")],
  ["Good game!", t("phrase.goodGame")],
]);

/** @param {string} text */
export function translated(text) {
  return PHRASES.get(text) ?? text;
}
