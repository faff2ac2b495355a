// Asks for a pace, and sits down at the table that matchmaking finds for it.
import { el } from "../page/elements.js";
import { t } from "../page/language.js";
import { ask } from "../page/notices.js";
import { post } from "../server/api.js";
import { isSeatGone } from "../server/problems.js";
import { enter } from "./joining.js";

// People meet only if their settings are equal, so there are just two to choose from.
const PACES = {
  [t("online.live")]: { turn_seconds: 60, fill_seconds: 60 },
  [t("online.days")]: { turn_seconds: 259_200, fill_seconds: 86_400 },
};

export async function playOnline() {
  const about = [
    el("p", {}, t("online.about")),
    el("p", {}, el("b", {}, t("online.live")), el("br"), t("online.live.text")),
    el("p", {}, el("b", {}, t("online.days")), el("br"), t("online.days.text")),
  ];
  const chosen = await ask(t("online.title"), about, {
    [t("online.live")]: "primary",
    [t("online.days")]: "primary",
    [t("common.goBack")]: "",
  });
  if (chosen) await findTable(PACES[chosen]);
}

/** @param {object} pace */
async function findTable(pace) {
  const from = location.hash;
  try {
    await enter(() => post("/matchmaking", pace));
  } catch (error) {
    // If the join was delayed, the server may have released the seat.
    if (!isSeatGone(error)) throw error;
    if (location.hash === from) await findTable(pace);
  }
}
