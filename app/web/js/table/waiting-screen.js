// A game before play: its link, and its seats.
/** @import {Child} from "../page/elements.js" */
/** @import {GameEvent, Seat, View} from "../types.js" */
/** @import {Circle} from "./circle.js" */
/** @import {Feed} from "./feed.js" */
import { clubLink, leagueText } from "../clubs/link.js";
import { levelField, nameOfLevel, usualLevel } from "../game/bots.js";
import { houseRules } from "../game/how-to-play.js";
import { wasRemoved } from "../game/log.js";
import { nameOf, playerName, seatNumber } from "../game/names.js";
import { isInvited, isOpen, personIn } from "../game/seats.js";
import { headline, roundOf, settingsOf } from "../game/words.js";
import { ensurePlayer, join, nameField } from "../home/joining.js";
import { blockHostButton } from "../me/blocks.js";
import {
  badge,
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
import { allOf, parts, sentences, t } from "../page/language.js";
import { ask, confirmed } from "../page/notices.js";
import { post, send } from "../server/api.js";
import { followNews } from "../server/news.js";
import { isSeatGone } from "../server/problems.js";
import { keepNotes, notesOn } from "../storage/notes.js";
import { me } from "../storage/player.js";
import { matchingScreen } from "./matching-screen.js";

/** @param {View} view @param {GameEvent[]} log @param {Circle} circle @param {boolean} isNewcomer
 * @param {Child} chatButton */
export function waitingScreen(view, log, circle, isNewcomer, chatButton) {
  const { feed, mayArrange, league } = circle;
  const title = el("h1", {}, headline(view));
  if (view.status === "cancelled") {
    const back = el("a", { href: "#/" }, t("waiting.back"));
    return [el("section", { class: "panel" }, title, el("p", {}, whyCancelled(view, log)), back)];
  }
  if (view.matchmaking) return [matchingScreen(view, feed, chatButton)];
  const isHost = view.host === me()?.id;
  const hostSits = view.seats.some((seat) => personIn(seat)?.id === view.host);
  const isRemoved = wasRemoved(log, me()?.id);
  const decline = () => feed.take(post(`${feed.path}/decline`));

  async function sitDown() {
    await ensurePlayer();
    // A newcomer's stream was opened without a token, and would go on sending a spectator's views.
    feed.listen();
    followNews();
    await feed.take(join(view));
  }

  function wayIn() {
    if (isInvited(view))
      return buttons(
        button(t("invitation.accept"), sitDown, { class: "primary" }),
        button(t("invitation.decline"), decline),
      );
    if (view.you || isRemoved || !circle.isWelcome) return null;
    if (!view.seats.some(isOpen)) return muted(t("waiting.kept"));
    return form(sitDown, isNewcomer && nameField(), submitButton(t("waiting.join")));
  }

  return [
    el(
      "section",
      { class: "panel" },
      el("div", { class: "titled" }, title, chatButton),
      view.round !== null && el("b", {}, roundOf(view)),
      muted(settingsOf(view)),
      league && muted(leagueText(league)),
      muted(
        sentences(
          t("waiting.starts"),
          !hostSits && !league && (isHost ? t("waiting.youHost") : t("waiting.noHost")),
        ),
      ),
      view.club && muted(...parts("waiting.club", { club: clubLink(view.club) })),
      houseRules(view.rules) && muted(houseRules(view.rules)),
      declinedNews(view),
      rows(...view.seats.map((seat) => seatRow(view, seat, circle))),
      wayIn(),
      isInvited(view) && blockHostButton(view, (declined) => feed.take(declined)),
      ...(mayArrange ? hostControls(view, feed) : []),
    ),
    !league && invitePanel(view, circle),
  ];
}

/** @param {View} view @param {Circle} circle */
function invitePanel(view, circle) {
  const share = () => navigator.share({ title: t("app.name"), url: location.href });
  return panel(
    t("waiting.friends"),
    ...circle.elements(view),
    copyable(t("waiting.link"), location.href),
    "share" in navigator && button(t("waiting.share"), share),
  );
}

/** @param {View} view @param {GameEvent[]} log */
function whyCancelled(view, log) {
  if (view.matchmaking) return t("online.cancelled");
  const last = log.at(-1);
  if (last?.type === "cancelled" && last.by === "clock") return t("waiting.expired");
  if (notesOn(view.id).cancelledHere) return t("waiting.youCancelled");
  // The log does not tell the host from the others who can act as one.
  if (view.club) return t("waiting.clubCancelled");
  if (view.is_rematch) return t("waiting.rematchCancelled");
  return t(view.host === me()?.id ? "waiting.youCancelled" : "waiting.hostCancelled");
}

/** The feed tells a host that somebody will not play. Who it is follows from who was invited.
 * @param {View} view */
function declinedNews(view) {
  const { invited = {}, wasDeclined } = rememberInvited(view);
  if (!wasDeclined || !view.seats.some(isOpen)) return null;
  const present = view.seats.map((seat) => personIn(seat)?.id);
  const gone = Object.entries(invited).flatMap(([id, name]) =>
    present.includes(id) ? [] : [playerName(name)],
  );
  const text = gone.length ? t("waiting.declined", { names: allOf(gone) }) : t("row.declined");
  return el("p", { class: "news", role: "status" }, text);
}

/** @param {View} view */
function rememberInvited({ id, seats }) {
  const now = seats.flatMap(({ reserved_for }) =>
    reserved_for ? [[reserved_for.id, reserved_for.name]] : [],
  );
  keepNotes(id, { invited: { ...notesOn(id).invited, ...Object.fromEntries(now) } });
  return notesOn(id);
}

/** @param {View} view @param {Seat} seat @param {Circle} circle */
function seatRow(view, seat, { feed, mayArrange, league }) {
  const name = nameOf(view, seat);

  /** @param {boolean} bars */
  async function free(bars) {
    await feed.take(
      send("DELETE", `${feed.path}/seats/${seat.seat}?version=${view.version}&bar=${bars}`),
    );
    // Whoever the host sends away has not declined.
    const others = Object.entries(notesOn(view.id).invited ?? {}).filter(
      ([id]) => id !== personIn(seat)?.id,
    );
    keepNotes(view.id, { invited: Object.fromEntries(others), wasDeclined: false });
  }

  async function remove() {
    const warning = t("waiting.remove.warning");
    const title = t("waiting.remove.title", { name });
    if (!seat.player || (await confirmed(title, warning, t("waiting.remove"))))
      await free(seat.player !== null);
  }

  async function replace() {
    const about = el("p", {}, t("waiting.replace.text"));
    const [open, bot] = [t("waiting.replace.open"), t("waiting.replace.bot")];
    const title = t("waiting.replace.title", { name });
    const chosen = await ask(title, [about], {
      [t("common.goBack")]: "",
      [open]: "",
      [bot]: "primary",
    });
    if ([open, bot].includes(chosen)) await free(false);
    if (chosen === bot && isOpen(feed.newest.seats[seat.seat])) await addBot(feed, seat);
  }

  function control() {
    if (league) return null;
    if (seat.seat === view.you?.seat)
      return button(t("waiting.leave"), () => feed.take(post(`${feed.path}/leave`)));
    if (!mayArrange || seat.reserved_for?.id === me()?.id) return null;
    if (seat.reserved_for)
      return button(t("waiting.replace"), replace, {
        "aria-label": t("waiting.replace.label", { name }),
      });
    if (seat.state === "empty") return button(t("waiting.addBot"), () => addBot(feed, seat));
    return button(t("waiting.remove"), remove, {
      "aria-label": t("waiting.remove.label", { name }),
    });
  }

  return el(
    "li",
    { "data-key": seat.seat },
    el(
      "span",
      { class: seat.state === "empty" ? "empty" : "taken" },
      seatNumber(seat),
      name,
      seat.player?.id === view.host && badge(t("waiting.host")),
      seat.reserved_for && el("span", { class: "muted" }, t("waiting.invited")),
      seat.bot &&
        el("span", { class: "muted" }, t("waiting.level", { level: nameOfLevel(seat.bot) })),
    ),
    control(),
  );
}

/** @param {View} view @param {Feed} feed */
function hostControls(view, feed) {
  async function fillWithBots() {
    for (const seat of view.seats.filter(isOpen)) {
      await addBot(feed, seat).catch((error) => {
        // A friend may sit down meanwhile.
        if (!isSeatGone(error)) throw error;
      });
    }
  }

  async function cancel() {
    const title = t("waiting.cancel.title");
    const warning = t("waiting.cancel.warning");
    if (!(await confirmed(title, warning, t("waiting.cancel.verb")))) return;
    const cancelled = await post(`${feed.path}/cancel`);
    keepNotes(view.id, { cancelledHere: true });
    await feed.take(cancelled);
  }

  const onchange = (/** @type {any} */ { target }) => keepNotes(view.id, { level: target.value });
  return [
    levelField(t("waiting.newBots"), { onchange }, levelFor(view)),
    buttons(
      view.you &&
        view.seats.some(isOpen) &&
        button(t("waiting.fill"), fillWithBots, { class: "primary" }),
      button(t("waiting.cancel"), cancel, { class: "danger" }),
    ),
  ];
}

/** @param {View} view */
function levelFor({ id, seats }) {
  return notesOn(id).level ?? seats.find((seat) => seat.bot)?.bot ?? usualLevel();
}

/** @param {Feed} feed @param {Seat} seat */
function addBot(feed, { seat }) {
  const body = { bot: levelFor(feed.newest) };
  return feed.take(send("PUT", `${feed.path}/seats/${seat}`, { body }));
}
