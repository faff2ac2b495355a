/** @import {Club, Member, Page, RatingsAt, Schemas, Standing, View} from "../types.js" */
import { useRules } from "../game/how-to-play.js";
import { namesAmong } from "../game/names.js";
import { isInvited } from "../game/seats.js";
import { settingsOf } from "../game/words.js";
import { invitationRow, ownRow } from "../home/game-row.js";
import { ensurePlayer, nameField, startGame } from "../home/joining.js";
import { signInLink } from "../me/sign-in.js";
import { draw } from "../page/drawing.js";
import {
  button,
  buttons,
  copyable,
  el,
  form,
  muted,
  panel,
  rows,
  submitButton,
} from "../page/elements.js";
import { t } from "../page/language.js";
import { confirmed } from "../page/notices.js";
import { keepFresh } from "../page/timing.js";
import { get, getList, post, send } from "../server/api.js";
import { keepNotes, notesOn } from "../storage/notes.js";
import { me } from "../storage/player.js";
import { ledgerWarning, witnessLedger } from "./ledger.js";
import { leagueText } from "./link.js";
import { membersPanel, renamePanel } from "./members.js";
import { roundButton, roundPanel } from "./rounds.js";
import { standingsPanel } from "./standings.js";

const GAMES_A_STEP = 10;

/**
 * @typedef {object} ClubState
 * @property {Club} club
 * @property {Member[]} members
 * @property {Standing[]} standings
 * @property {number} struck How many games are struck.
 * @property {Schemas["RoundInPlay"][]} rounds Only the latest.
 * @property {RatingsAt[]} history
 * @property {View[]} games One more than are shown, if there are more.
 */

/** `code` is there if the visitor came by the link to join by.
 * @type {Page} */
export async function clubPage({ main, signal, memory }, id, code) {
  const path = `/clubs/${id}`;
  const isNewcomer = !me();
  const gamesShown = () => memory.clubGames ?? GAMES_A_STEP;
  let state = await read();
  let [latestRead, isFresh] = [0, true];
  useRules(state.club.rules);

  /** @param {ClubState} [known] @returns {Promise<ClubState>} */
  async function read(known) {
    const since = memory.season ? `&since=${memory.season}` : "";
    const [club, members, first] = await Promise.all([
      get(path, signal),
      getList(`${path}/members`, signal),
      get(`${path}/standings?limit=200${since}`, signal),
    ]);
    const rest = first.next ? await getList(`${path}/standings?${since}`, signal) : null;
    const standings = rest ?? first.items;
    // The history is large, and moves only with the standings.
    const isSame = known && JSON.stringify(standings) === JSON.stringify(known.standings);
    const isCharted = !isSame && club.format === "ladder";
    const [history, games, rounds] = await Promise.all([
      isCharted
        ? get(`${path}/ratings?${since}`, signal).then(({ items }) => items)
        : known?.history,
      club.is_member ? getList(`${path}/games`, signal, gamesShown() + 1) : [],
      club.is_member ? getList(`${path}/rounds`, signal, 1) : [],
      club.is_member && !isSame && witnessLedger(id, signal),
    ]);
    return {
      club,
      members,
      standings,
      struck: first.struck_games,
      history: history ?? [],
      games,
      rounds,
    };
  }

  async function refresh() {
    const number = ++latestRead;
    const found = isFresh ? state : await read(state);
    if (number !== latestRead) return;
    [state, isFresh] = [found, false];
    redraw();
  }

  async function join() {
    await ensurePlayer();
    await post(`${path}/join`, { join_code: code });
    if (!signal.aborted) location.replace(`#/club/${id}`);
  }

  /** @param {string} day */
  function startSeasonAt(day) {
    memory.season = day;
    return refresh();
  }

  function showMore() {
    memory.clubGames = gamesShown() + GAMES_A_STEP;
    return refresh();
  }

  function redraw(trouble = "") {
    const { club, members, standings, games, rounds } = state;
    const [isMember, isOrganiser] = [club.is_member, club.organiser === me()?.id];
    if (notesOn(id).newMembers) keepNotes(id, { newMembers: 0 });
    const nameOf = namesAmong([...members, ...standings.map(({ player }) => player)]);
    const wayIn =
      !club.is_entry_open && club.organiser
        ? muted(t("problem.entry_closed"))
        : code
          ? form(
              join,
              isNewcomer && nameField(),
              submitButton(t("club.join")),
              isNewcomer && signInLink(t("consent.signIn")),
            )
          : muted(t("club.askLink"));
    draw(
      main,
      trouble && el("p", { class: "warning", role: "status" }, trouble),
      ledgerWarning(id, redraw),
      el(
        "section",
        { class: "panel" },
        el("h1", {}, club.name),
        muted(settingsOf(club)),
        club.format === "league" && muted(leagueText(club)),
        isMember ? playButtons(club, refresh) : wayIn,
      ),
      el(
        "div",
        { class: "columns" },
        el(
          "div",
          { class: "column", "data-key": "play" },
          roundPanel(club, rounds[0], nameOf),
          standingsPanel(state, nameOf, memory.season ?? "", startSeasonAt),
          games.length > 0 &&
            panel(
              t("nav.games"),
              rows(
                ...games.slice(0, gamesShown()).map((view) => gameRow(view, isOrganiser, refresh)),
              ),
              games.length > gamesShown() && button(t("common.more"), showMore),
            ),
        ),
        el(
          "div",
          { class: "column" },
          club.join_code && linkPanel(club, refresh),
          membersPanel(club, members, nameOf, refresh),
          isOrganiser && renamePanel(club, refresh),
        ),
      ),
    );
  }

  await keepFresh(signal, refresh, () => redraw(t("page.stale")));
}

/** @param {View} view @param {boolean} isOrganiser @param {() => unknown} refresh */
function gameRow(view, isOrganiser, refresh) {
  async function toggleStrike() {
    const path = `/clubs/${view.club?.id}/strikes/${view.id}`;
    const effect = t("strike.text");
    if (view.is_struck) await send("DELETE", path);
    else if (await confirmed(t("strike.title"), effect, t("strike.verb"))) await send("PUT", path);
    await refresh();
  }
  const withoutClub = { ...view, club: null };
  if (isInvited(view)) return invitationRow(withoutClub, refresh);
  const row = ownRow(withoutClub);
  if (isOrganiser && view.status === "finished")
    row.append(button(view.is_struck ? t("strike.undo") : t("strike.verb"), toggleStrike));
  return row;
}

/** @param {Club} club @param {() => unknown} refresh */
function playButtons(club, refresh) {
  return buttons(
    club.organiser === me()?.id && roundButton(club, refresh),
    club.format === "ladder" && button(t("club.game"), () => startGame({ club: club.id })),
  );
}

/** @param {Club} club @param {() => unknown} refresh */
function linkPanel({ id, organiser, join_code, is_entry_open }, refresh) {
  async function drawAgain() {
    if (!(await confirmed(t("club.newLink.title"), t("club.newLink.text"), t("club.newLink.verb"))))
      return;
    await send("PATCH", `/clubs/${id}`, { body: { new_join_code: true } });
    await refresh();
  }
  async function toggleEntry() {
    await send("PATCH", `/clubs/${id}`, { body: { is_entry_open: !is_entry_open } });
    await refresh();
  }
  return panel(
    t("club.invite"),
    is_entry_open
      ? copyable(t("club.link"), new URL(`#/club/${id}/join/${join_code}`, location.href).href)
      : muted(t("club.closed")),
    organiser === me()?.id &&
      buttons(
        is_entry_open && button(t("club.newLink"), drawAgain),
        button(is_entry_open ? t("club.close") : t("club.open"), toggleEntry),
      ),
  );
}
