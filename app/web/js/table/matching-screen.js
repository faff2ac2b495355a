// A table that matchmaking is filling: who has come, and when bots take the other seats.
/** @import {Child} from "../page/elements.js" */
/** @import {Seat, View} from "../types.js" */
/** @import {Feed} from "./feed.js" */
import { nameOf, seatNumber } from "../game/names.js";
import { isInvited } from "../game/seats.js";
import { headline, isLive, missingText, settingsOf } from "../game/words.js";
import { join } from "../home/joining.js";
import { playOnline } from "../home/play-online.js";
import { countdown } from "../page/countdown.js";
import { button, buttons, el, muted, rows } from "../page/elements.js";
import { parts, t } from "../page/language.js";
import { post } from "../server/api.js";
import { keepNotes } from "../storage/notes.js";

/** @param {View} view @param {Feed} feed @param {Child} chatButton */
export function matchingScreen(view, feed, chatButton) {
  const clock = countdown(view.matchmaking?.fill_at ?? null);
  const hasPlace = view.you !== null || isInvited(view);

  async function stop() {
    const from = location.hash;
    // The last to leave ends the table, which is then no news to them.
    keepNotes(view.id, { cancelledHere: true });
    await post(`${feed.path}/leave`);
    if (location.hash === from) location.hash = "#/";
  }

  return el(
    "section",
    { class: "panel" },
    el("div", { class: "titled" }, el("h1", {}, headline(view)), chatButton),
    muted(settingsOf(view)),
    el(
      "div",
      { class: "progress news" },
      el("b", { role: "status" }, missingText(view)),
      clock && el("p", {}, ...parts("online.bots", { clock })),
    ),
    rows(...view.seats.map((seat) => seatRow(view, seat))),
    view.you && muted(isLive(view) ? t("online.stay") : t("online.comeBack")),
    !hasPlace && muted(t("online.closed")),
    buttons(
      isInvited(view) &&
        button(t("waiting.join"), () => feed.take(join(view)), { class: "primary" }),
      hasPlace ? button(t("online.stop"), stop) : button(t("online.title"), playOnline),
    ),
  );
}

/** @param {View} view @param {Seat} seat */
function seatRow(view, seat) {
  return el(
    "li",
    { "data-key": seat.seat },
    el(
      "span",
      { class: seat.state === "empty" ? "empty" : "taken" },
      seatNumber(seat),
      nameOf(view, seat),
      seat.reserved_for && el("span", { class: "muted" }, t("online.arriving")),
    ),
  );
}
