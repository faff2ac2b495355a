/** @import {NewGame, Page} from "../types.js" */
/** @import {Lists} from "./lists.js" */
import { levelField } from "../game/bots.js";
import { cardFace } from "../game/cards.js";
import { nameOfSet, useRules } from "../game/how-to-play.js";
import { NAMED_SETS, SETS } from "../game/rules.js";
import { isMyTurn } from "../game/words.js";
import { draw } from "../page/drawing.js";
import {
  badge,
  button,
  buttons,
  choice,
  el,
  form,
  muted,
  panel,
  rows,
  submitButton,
  valueIn,
} from "../page/elements.js";
import { t } from "../page/language.js";
import { keepFresh } from "../page/timing.js";
import { allNotes, notesOn } from "../storage/notes.js";
import { me } from "../storage/player.js";
import { invitationRow, lobbyRow, lostRow, ownRow } from "./game-row.js";
import { showBadges } from "./inbox.js";
import { nameField, startGame } from "./joining.js";
import { readLists } from "./lists.js";
import { playOnline } from "./play-online.js";
import { rememberSet, usualSet } from "./settings-form.js";

const ENDED_AT_FIRST = 3;
const MORE_ENDED = 20;

/** @type {Page} */
export async function homePage({ main, signal, memory }) {
  const isNewcomer = !me();
  /** @type {Lists?} */
  let lists = null;
  let [trouble, latestRead] = ["", 0];
  const endedShown = () => memory.endedGames ?? ENDED_AT_FIRST;
  useRules(NAMED_SETS[usualSet()]);

  async function refresh() {
    const read = ++latestRead;
    // The one more tells whether there are more.
    const found = await readLists(endedShown() + 1, signal);
    if (read !== latestRead) return;
    [lists, trouble] = [found, ""];
    showBadges(found.open.filter(isMyTurn), found.invited);
    redraw();
  }

  function showMore() {
    memory.endedGames = endedShown() + MORE_ENDED;
    return refresh();
  }

  function redraw() {
    const own = lists
      ? [invitationsPanel(lists, refresh), ...ownPanels(lists, endedShown(), showMore)]
      : [];
    draw(
      main,
      trouble && el("p", { class: "warning", role: "status" }, trouble),
      el(
        "div",
        { class: "columns" },
        own.some(Boolean) && el("div", { class: "column", "data-key": "own" }, ...own),
        el(
          "div",
          { class: "column" },
          hero(isNewcomer),
          lists && lobbyPanel(lists),
          lists && clubsPanel(lists),
        ),
      ),
    );
  }

  // A returning player's games go above the banner, which would jump if it were drawn first.
  if (isNewcomer) redraw();
  await keepFresh(signal, refresh, () => {
    trouble = t("home.stale");
    redraw();
  });
}

/** @param {Lists} lists @param {number} endedShown @param {() => unknown} showMore */
function ownPanels({ open, lost, ended, unread }, endedShown, showMore) {
  const notes = allNotes();
  const shown = ended.filter(({ id }, index) => index < endedShown || unread.has(id));
  return [
    open.length + lost.length > 0 &&
      panel(
        t("home.mine"),
        el("a", { class: "corner", href: "#/new" }, t("new.title")),
        rows(...open.map((view) => ownRow(view, unread.get(view.id))), ...lost.map(lostRow)),
      ),
    ended.length > 0 &&
      panel(
        t("home.ended"),
        rows(...shown.map((view) => ownRow(view, unread.get(view.id), notes[view.id]?.seen))),
        ended.length > endedShown && button(t("common.more"), showMore),
      ),
  ];
}

/** @param {Lists} lists @param {() => unknown} onDeclined */
function invitationsPanel({ invited }, onDeclined) {
  const listed = invited.map((view) => invitationRow(view, onDeclined));
  return listed.length > 0 && panel(t("home.invitations"), rows(...listed));
}

/** @param {Lists} lists */
function clubsPanel({ clubs }) {
  const listed = clubs.map(({ id, name }) => {
    const count = notesOn(id).newMembers;
    const news = count ? badge(t("home.newMembers", { count })) : null;
    return el("li", { "data-key": id }, el("a", { href: `#/club/${id}` }, name, news));
  });
  return panel(
    t("home.clubs"),
    el("a", { class: "corner", href: "#/clubs/new" }, t("club.new")),
    listed.length ? rows(...listed) : muted(t("home.noClubs")),
  );
}

/** @param {Lists} lists */
function lobbyPanel({ lobby }) {
  return panel(
    t("home.lobby"),
    lobby.length ? rows(...lobby.map(lobbyRow)) : muted(t("home.noGames")),
  );
}

/** @param {boolean} isNewcomer */
function hero(isNewcomer) {
  /** @param {HTMLFormElement} filled */
  function start(filled) {
    const level = valueIn(filled, "level");
    const rules = /** @type {NewGame["rules"]} */ (NAMED_SETS[usualSet()]);
    return startGame({ bots: Array(3).fill(level), rules }, level);
  }
  function onchange(/** @type {any} */ { target }) {
    rememberSet(target.value);
    useRules(NAMED_SETS[usualSet()]);
  }
  return el(
    "section",
    { class: "hero panel" },
    el(
      "div",
      { class: "emblem", "aria-hidden": "true" },
      ...["6S", "7D", "8C"].map((card) => cardFace("span", card)),
    ),
    el("h1", {}, t("home.title")),
    el("p", {}, t("home.about")),
    form(
      start,
      isNewcomer && nameField(),
      buttons(
        submitButton(t("home.bots")),
        button(t("online.title"), playOnline, { class: "button" }),
        el("a", { class: "button", href: "#/new" }, t("home.friends")),
      ),
      levelField(t("home.level"), { name: "level" }),
      el(
        "label",
        { class: "inline" },
        t("nav.rules"),
        choice({ name: "set", onchange }, SETS, usualSet(), nameOfSet),
      ),
    ),
  );
}
