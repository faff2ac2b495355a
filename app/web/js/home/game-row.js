// A game in a list.
/** @import {Child} from "../page/elements.js" */
/** @import {View} from "../types.js" */
import { nameOfSet } from "../game/how-to-play.js";
import { isolated, nameOf, playerName } from "../game/names.js";
import { setOf } from "../game/rules.js";
import { isOpen } from "../game/seats.js";
import {
  deadlineToShow,
  dealOf,
  headline,
  isAway,
  isMyTurn,
  missingText,
  pointsText,
  roundOf,
  settingsOf,
} from "../game/words.js";
import { blockHostButton } from "../me/blocks.js";
import { countdown } from "../page/countdown.js";
import { badge, button, dotted, el } from "../page/elements.js";
import { allOf, day, listed, ordinal, t } from "../page/language.js";
import { post } from "../server/api.js";
import { notesOn } from "../storage/notes.js";
import { me } from "../storage/player.js";
import { enter } from "./joining.js";

/** @param {View} view @param {number} [unread] How many of its messages.
 * @param {number} [seen] The last version that the player saw. */
export function ownRow(view, unread = 0, seen = view.version) {
  const hasEndedUnseen = view.ended_at !== null && seen < view.version;
  const marks = [
    isMyTurn(view) ? t("status.yourTurn") : hasEndedUnseen && t("row.new"),
    unread > 0 && t("row.unread", { count: unread }),
  ].flatMap((text) => (text ? badge(text) : []));
  return row(view, marks.length > 0 && el("span", { class: "marks" }, ...marks));
}

/** @param {View} view */
export function lostRow(view) {
  if (view.status === "cancelled") return row(view, badge(t("row.new")));
  return row(view, badge(t("row.new")), null, [t("row.lost")]);
}

/** @param {View} view */
export function lobbyRow(view) {
  if (view.status !== "waiting") return row(view, el("span", { class: "button" }, t("row.watch")));
  return row(
    view,
    null,
    !notesOn(view.id).isRemoved && button(t("row.join"), () => enter(() => view)),
  );
}

/** @param {View} view @param {() => unknown} onDeclined */
export function invitationRow(view, onDeclined) {
  const decline = () => post(`/games/${view.id}/decline`).then(onDeclined);
  const from = view.matchmaking
    ? t("online.kept")
    : t("invitation.from", { name: playerName(view.host_name) });
  const answers = [
    button(t("invitation.accept"), () => enter(() => view), { class: "primary" }),
    button(t("invitation.decline"), decline),
    blockHostButton(view, onDeclined),
  ];
  return row(view, null, el("span", { class: "answers" }, ...answers), [from, settingsOf(view)]);
}

/** @param {View} view @param {Child} mark @param {Child} [action] @param {Child[]} facts */
function row(view, mark, action, facts = stateOf(view)) {
  const others = view.seats.filter(({ seat, state, reserved_for }) =>
    reserved_for ? reserved_for.id !== me()?.id : state !== "empty" && seat !== view.you?.seat,
  );
  const trouble = troubleIn(view);
  const text = el(
    "span",
    { class: "summary" },
    listed(others.map((seat) => nameOf(view, seat))) || t("row.nobody"),
    el(
      "span",
      { class: "muted" },
      ...dotted(
        view.void && el("b", {}, t("row.void")),
        view.is_struck && el("b", {}, t("row.struck")),
        ...facts,
      ),
    ),
    trouble && el("b", { class: "muted danger" }, trouble),
    el(
      "span",
      { class: "muted" },
      ...dotted(view.club && isolated(view.club.name), roundOf(view), scoreOf(view), dateOf(view)),
    ),
  );
  return el(
    "li",
    { "data-key": view.id },
    el("a", { href: `#/game/${view.id}` }, text, mark),
    action,
  );
}

/** @param {View} view */
function stateOf(view) {
  if (view.status === "waiting" && view.matchmaking)
    return [headline(view), missingText(view), settingsOf(view)];
  const awaited = view.seats.filter((seat) => seat.reserved_for).map((seat) => nameOf(view, seat));
  if (view.status === "waiting")
    return [
      awaited.length ? t("round.waitsFor", { names: allOf(awaited) }) : headline(view),
      settingsOf(view),
    ];
  return [
    !isMyTurn(view) && headline(view),
    view.turn !== null && isAway(view, view.seats[view.turn]) && el("b", {}, t("felt.away")),
    nameOfSet(setOf(view.rules)),
    view.deal !== null && dealOf(view),
    countdown(deadlineToShow(view)),
  ];
}

/** What the player would not want to miss. @param {View} view */
function troubleIn({ id, you, seats, status }) {
  const own = you && seats[you.seat];
  if (own?.resigned_by === "clock") return t("row.timedOut");
  if (own?.resigned) return t("row.resigned");
  if (own?.timeouts && status === "playing") return t("row.missed");
  return seats.some(isOpen) && status === "waiting" && notesOn(id).wasDeclined && t("row.declined");
}

/** @param {View} view */
function scoreOf({ you, seats, deal, results }) {
  if (!you || deal === null) return "";
  const { penalty, place } = seats[you.seat];
  const ahead = seats.filter((other) => other.penalty < penalty).length;
  const score = listed([
    pointsText(penalty),
    ...(results.length ? [ordinal(place ?? ahead + 1)] : []),
  ]);
  return t("row.score", { score });
}

/** @param {View} view */
function dateOf({ created_at, ended_at }) {
  return t(ended_at ? "row.ended" : "row.created", { day: day(ended_at ?? created_at) });
}
