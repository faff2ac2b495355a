/** @import {Club, Member, Page, RatingsAt, Standing, View} from "../types.js" */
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
import { get, getList, post, postOnce, send } from "../server/api.js";
import { me } from "../storage/player.js";
import { membersPanel, renamePanel } from "./members.js";
import { standingsPanel } from "./standings.js";

const GAMES_A_STEP = 10;

/**
 * @typedef {object} ClubState
 * @property {Club} club
 * @property {Member[]} members
 * @property {Standing[]} standings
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
    const since = memory.season ? `?since=${memory.season}` : "";
    const [club, members, standings] = await Promise.all([
      get(path, signal),
      getList(`${path}/members`, signal),
      getList(`${path}/standings${since}`, signal),
    ]);
    // The history is large, and moves only with the standings.
    const isSame = known && JSON.stringify(standings) === JSON.stringify(known.standings);
    const history = isSame ? known.history : (await get(`${path}/ratings${since}`, signal)).items;
    const games = club.join_code ? await getList(`${path}/games`, signal, gamesShown() + 1) : [];
    return { club, members, standings, history, games };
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
    const { club, members, standings, games } = state;
    const isMember = club.join_code !== null;
    const nameOf = namesAmong([...members, ...standings.map(({ player }) => player)]);
    const wayIn = code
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
      el(
        "section",
        { class: "panel" },
        el("h1", {}, club.name),
        muted(settingsOf(club)),
        isMember ? playButtons(club, refresh) : wayIn,
      ),
      el(
        "div",
        { class: "columns" },
        el(
          "div",
          { class: "column", "data-key": "play" },
          standingsPanel(state, nameOf, memory.season ?? "", startSeasonAt),
          games.length > 0 &&
            panel(
              t("nav.games"),
              rows(...games.slice(0, gamesShown()).map((view) => gameRow(view, refresh))),
              games.length > gamesShown() && button(t("common.more"), showMore),
            ),
        ),
        el(
          "div",
          { class: "column" },
          isMember && linkPanel(club, refresh),
          membersPanel(club, members, nameOf, refresh),
          club.organiser === me()?.id && renamePanel(club, refresh),
        ),
      ),
    );
  }

  await keepFresh(signal, refresh, () => redraw(t("page.stale")));
}

/** @param {View} view @param {() => unknown} refresh */
function gameRow(view, refresh) {
  const withoutClub = { ...view, club: null };
  return isInvited(view) ? invitationRow(withoutClub, refresh) : ownRow(withoutClub);
}

/** @param {Club} club @param {() => unknown} refresh */
function playButtons({ id, organiser }, refresh) {
  async function startRound() {
    const what = t("club.round.text");
    if (!(await confirmed(t("club.round.title"), what, t("club.round.verb")))) return;
    await postOnce(`/clubs/${id}/rounds`);
    await refresh();
  }
  return buttons(
    organiser === me()?.id && button(t("club.round"), startRound, { class: "primary" }),
    button(t("club.game"), () => startGame({ club: id })),
  );
}

/** @param {Club} club @param {() => unknown} refresh */
function linkPanel({ id, organiser, join_code }, refresh) {
  async function drawAgain() {
    if (!(await confirmed(t("club.newLink.title"), t("club.newLink.text"), t("club.newLink.verb"))))
      return;
    await send("PATCH", `/clubs/${id}`, { body: { new_join_code: true } });
    await refresh();
  }
  return panel(
    t("club.invite"),
    copyable(t("club.link"), new URL(`#/club/${id}/join/${join_code}`, location.href).href),
    organiser === me()?.id && button(t("club.newLink"), drawAgain),
  );
}
