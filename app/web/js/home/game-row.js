// A game in a list.
/** @import {Child} from "../page/elements.js" */
/** @import {View} from "../types.js" */
import { isolated, nameOf } from "../game/names.js";
import { count, day, headline, isMyTurn, ordinal, settingsOf } from "../game/words.js";
import { countdown } from "../page/countdown.js";
import { badge, button, dotted, el } from "../page/elements.js";
import { post } from "../server/api.js";
import { me } from "../storage/player.js";
import { enter } from "./joining.js";

/** @param {View} view @param {number} [seen] The last version that the player saw. */
export function ownRow(view, seen = view.version) {
  const hasEndedUnseen = view.ended_at !== null && seen < view.version;
  return row(view, (isMyTurn(view) && badge("Your turn")) || (hasEndedUnseen && badge("New")));
}

/** @param {View} view */
export function lostRow(view) {
  if (view.you) return row(view, badge("New"));
  return row(view, badge("Removed"), null, ["The host removed you from this game"]);
}

/** @param {View} view */
export function lobbyRow(view) {
  if (view.status !== "waiting") return row(view, el("span", { class: "button" }, "Watch"));
  return row(
    view,
    null,
    button("Join", () => enter(() => view)),
  );
}

/** @param {View} view @param {() => unknown} onDeclined */
export function invitationRow(view, onDeclined) {
  const decline = () => post(`/games/${view.id}/decline`).then(onDeclined);
  const accept = button("Accept", () => enter(() => view), { class: "primary" });
  return row(view, null, el("span", { class: "answers" }, accept, button("Decline", decline)), [
    settingsOf(view),
  ]);
}

/** @param {View} view @param {Child} mark @param {Child} [action] @param {Child[]} facts */
function row(view, mark, action, facts = stateOf(view)) {
  const others = view.seats.filter(({ seat, state, reserved_for }) =>
    reserved_for ? reserved_for.id !== me()?.id : state !== "empty" && seat !== view.you?.seat,
  );
  const text = el(
    "span",
    { class: "summary" },
    others.map((seat) => nameOf(view, seat)).join(", ") || "Nobody else",
    el("span", { class: "muted" }, ...dotted(view.void && el("b", {}, "Void"), ...facts)),
    el(
      "span",
      { class: "muted" },
      ...dotted(view.club && isolated(view.club.name), scoreOf(view), dateOf(view)),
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
  if (view.status === "waiting") return [headline(view), settingsOf(view)];
  const deal = view.deal !== null && `Deal ${view.deal} of ${view.rules.deals}`;
  return [!isMyTurn(view) && headline(view), deal, countdown(view.deadline)];
}

/** @param {View} view */
function scoreOf({ you, seats, deal, results }) {
  if (!you || deal === null) return "";
  const { penalty, place } = seats[you.seat];
  const ahead = seats.filter((other) => other.penalty < penalty).length;
  const standing = results.length ? `, ${ordinal(place ?? ahead + 1)}` : "";
  return `You: ${count(penalty, "point")}${standing}`;
}

/** @param {View} view */
function dateOf({ created_at, ended_at }) {
  return `${ended_at ? "Ended" : "Created"} ${day(ended_at ?? created_at)}`;
}
