// What each seat is called. People choose their names, so one may look like another, or like ours.
/** @import {Player, Seat, View} from "../types.js" */
import { el } from "../page/elements.js";
import { t } from "../page/language.js";
import { personIn } from "./seats.js";

const BOT_NAMES = /** @type {const} */ (["name.0", "name.1", "name.2", "name.3"]).map((key) =>
  t(key),
);
// The server gives this name, in English, to a player who is erased.
export const ERASED = "Erased player";
const UNSEEN = /[\u0300-\u036f\p{Default_Ignorable_Code_Point}\p{Cf}\p{P}\s\u2800]/gu;
const LIKE_LATIN = "авекмнорстухіјѕαβεζηικμνορτυχ";
const LATIN = "abekmhopctyxijsabezhikmnoptyx";
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** A name without what can hardly be seen. @param {string} name */
function skeleton(name) {
  return name.normalize("NFKD").replace(UNSEEN, "").toLowerCase();
}

/** Its skeleton, with Cyrillic and Greek letters as the Latin ones that they look like.
 * @param {string} name */
function shape(name) {
  return [...skeleton(name)].map((letter) => LATIN[LIKE_LATIN.indexOf(letter)] ?? letter).join("");
}

/** Any number has the same outline. @param {string} name */
function outline(name) {
  return shape(name).replace(/\d+/g, "0");
}

const OUR_WORDS = [
  ...["", t("name.you"), t("status.yourTurn"), t("name.empty"), ...t("name.lookalikes").split(",")],
  ...["", 0, ...BOT_NAMES].map((name) => t("name.bot", { name })),
].map(outline);
const SEAT_SUFFIX = outline(t("name.seat", { number: 0 }));

/** @param {string} name */
function isLikeOurWords(name) {
  return OUR_WORDS.includes(outline(name)) || outline(name).endsWith(SEAT_SUFFIX);
}

/** @param {View} view @param {Seat} seat @param {string} name */
function isAmbiguous(view, seat, name) {
  const bare = skeleton(name);
  const mixesAlphabets = /[a-z]/.test(bare) && /[\p{Script=Cyrillic}\p{Script=Greek}]/u.test(bare);
  const hasTwin = view.seats.some(
    (other) =>
      other.seat !== seat.seat &&
      personIn(other) &&
      shape(personIn(other)?.name ?? "") === shape(name),
  );
  return isLikeOurWords(name) || mixesAlphabets || hasTwin;
}

/** No two seats of a game get the same. @param {View} view @param {Seat} seat */
export function nameOf(view, seat) {
  if (seat.seat === view.you?.seat) return t("name.you");
  const botName = view.seats.length === BOT_NAMES.length ? BOT_NAMES[seat.seat] : seat.seat + 1;
  const name = personIn(seat)?.name;
  if (name === undefined) return seat.bot ? t("name.bot", { name: botName }) : t("name.empty");
  if (!isAmbiguous(view, seat, name)) return playerName(name);
  const where = t("name.seat", { number: seat.seat + 1 });
  return t("name.marked", { name: playerName(name), where });
}

/** Away from a table, twins are told apart by the start of their ids.
 * @param {Player[]} people @returns {(person: Player) => string} */
export function namesAmong(people) {
  const shapes = new Map(people.map(({ id, name }) => [id, shape(name)]));
  const all = [...shapes.values()];
  return ({ id, name }) => {
    const own = shapes.get(id) ?? "";
    const isUnclear = all.indexOf(own) !== all.lastIndexOf(own) || isLikeOurWords(name);
    return playerName(name) + (isUnclear ? ` (${id.slice(0, 4)})` : "");
  };
}

/** @param {string} name */
export function playerName(name) {
  return name === ERASED ? t("name.erased") : isolated(name);
}

/** Without this, a name from right to left would take the numbers and punctuation around it along.
 * @param {string} name */
export function isolated(name) {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** It tells seats apart where their names are cut short. @param {Seat} seat */
export function seatNumber(seat) {
  const number = seat.seat + 1;
  return el("span", {
    class: "number",
    role: "img",
    "aria-label": t("name.seatNumber", { number }),
    "data-mark": number,
  });
}
