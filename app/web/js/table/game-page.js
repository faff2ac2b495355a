/** @import {Page, View} from "../types.js" */
import { Chat } from "../chat/chat.js";
import { getUnlessVanished } from "../evidence/saving.js";
import { Witness } from "../evidence/witness.js";
import { useRules } from "../game/how-to-play.js";
import { wasRemoved } from "../game/log.js";
import { playerName } from "../game/names.js";
import { isInvited, personIn } from "../game/seats.js";
import { signInLink } from "../me/sign-in.js";
import { draw } from "../page/drawing.js";
import { el } from "../page/elements.js";
import { listed, t } from "../page/language.js";
import { keepFresh } from "../page/timing.js";
import { getIfAnswered } from "../server/api.js";
import { keepNotes, notesOn } from "../storage/notes.js";
import { me } from "../storage/player.js";
import { Circle } from "./circle.js";
import { Feed } from "./feed.js";
import { Offers } from "./offers.js";
import { PlayScreen } from "./play-screen.js";
import { Playback } from "./playback.js";
import { Rematch } from "./rematch.js";
import { waitingScreen } from "./waiting-screen.js";

/** @type {Page} */
export async function gamePage(visit, id) {
  const { main, signal, memory } = visit;
  // The log is asked for beside the view, which saves a round trip. The feed checks that they agree.
  const [first, log] = await Promise.all([
    getUnlessVanished(id, "", visit),
    getIfAnswered(`/games/${id}/events`),
  ]);
  if (!first) return;
  const feed = new Feed(first, signal);
  feed.log = log?.items.slice(0, first.version) ?? [];
  await feed.fetchLogOf(feed.newest);
  useRules(feed.newest.rules);
  const isNewcomer = !me();
  const playback = new Playback(feed, (view) => table.show(view));
  const rematch = new Rematch(feed, redraw);
  const chat = new Chat(feed, redraw);
  const table = new PlayScreen(feed, playback, rematch, chat, redraw);
  const offers = new Offers(redraw);
  const circle = new Circle(feed, redraw);
  const witness = new Witness(feed, redraw);
  const lastSeen = () => notesOn(id).seen ?? (feed.newest.you ? 0 : feed.newest.version);
  // Kept with the visit, so that a reload does not count as having looked.
  let lastLook = (memory.lastLook ??= lastSeen());

  function redraw() {
    chat.around(drawPage);
    table.offerFocus();
  }

  function drawPage() {
    const view = playback.shown;
    const log = feed.log.slice(0, view.version);
    const hasPlace = view.you !== null || isInvited(view);
    const isRemoved = !hasPlace && wasRemoved(log, me()?.id);
    const wasUnseated = !hasPlace && notesOn(id).wasUnseated;
    const lostSeat = isRemoved ? t("problem.barred") : wasUnseated && t("waiting.replaced");
    draw(
      main,
      lostSeat && el("p", { class: "warning", role: "alert" }, lostSeat),
      !hasPlace && !lostSeat && whoAreYou(view),
      witness.warning(),
      voidNotice(feed.newest),
      feed.newest.is_struck && el("p", { class: "warning", role: "status" }, t("table.struck")),
      ...(view.deal
        ? [table.element(log, lastLook, offers.panels(view))]
        : [
            ...waitingScreen(view, log, circle, isNewcomer, chat.button()),
            chat.panel(),
            ...offers.panels(view),
          ]),
    );
    if (!document.hidden && !signal.aborted)
      keepNotes(id, {
        seen: view.version,
        isNews: false,
        isRemoved,
        ...(view.you && { wasUnseated: false }),
      });
  }

  function onVisibilityChange() {
    if (document.hidden) return;
    lastLook = memory.lastLook = lastSeen();
    redraw();
  }

  /** An ended game has no stream to tell of its rematch. */
  async function followRematch() {
    if (feed.newest.status !== "finished" || !feed.newest.you) return;
    await feed.refresh();
    await rematch.read();
  }

  await playback.rewindToUnseenEnding();
  document.addEventListener("visibilitychange", onVisibilityChange, { signal });
  addEventListener("news", redraw, { signal });
  feed.onNews = () => {
    chat.conversation.followSeats();
    playback.catchUp();
    witness.catchUp();
    // The view that is shown must offer no move while the newer one is on its way to the screen.
    redraw();
  };
  table.show(playback.shown, { isFirstLook: !notesOn(id).seen });
  feed.onNews();
  feed.listen();
  circle.read();
  keepFresh(signal, followRematch, () => {});
}

/** A chat app opens links in a browser of its own, in which a player is not signed in.
 * @param {View} view */
function whoAreYou({ host, host_name, seats, matchmaking }) {
  const hosts = matchmaking ? [] : [{ id: host, name: host_name }];
  const people = [...hosts, ...seats.flatMap((seat) => personIn(seat) ?? [])];
  if (!people.length || people.some(({ id }) => id === me()?.id)) return null;
  const names = listed([...new Map(people.map(({ id, name }) => [id, playerName(name)])).values()]);
  const question = el("b", {}, t("table.who"));
  return el(
    "div",
    { class: "stranger news" },
    el("p", {}, question, " ", names),
    signInLink(t("signIn.title")),
  );
}

/** @param {View} view */
function voidNotice({ void: ruling }) {
  return (
    ruling &&
    el(
      "p",
      { class: "warning", role: "status", "data-key": "void" },
      el("b", {}, t("table.void")),
      " ",
      t("table.voidReason", { reason: ruling.reason }),
    )
  );
}
