// Deadlines that count down, wherever they are shown.
import { secondsUntil } from "../server/clock.js";
import { el } from "./elements.js";
import { duration, moment, t } from "./language.js";

/** @param {string?} deadline */
export function countdown(deadline) {
  if (!deadline) return null;
  const title = moment(deadline);
  return el("time", { class: "countdown", datetime: deadline, title }, timeLeft(deadline));
}

export function runCountdowns() {
  setInterval(() => {
    for (const time of document.querySelectorAll("time.countdown")) {
      const text = timeLeft(time.getAttribute("datetime") ?? "");
      if (time.textContent !== text) time.textContent = text;
    }
  }, 500);
}

/** @param {string} deadline */
function timeLeft(deadline) {
  return t("time.left", { time: duration(secondsUntil(deadline)) });
}
