/** @import {Career, Page} from "../types.js" */
/** @import {Account} from "./account.js" */
import { draw } from "../page/drawing.js";
import { checkbox, el, muted, panel, table } from "../page/elements.js";
import { renameForm } from "../page/renaming.js";
import { keepFresh } from "../page/timing.js";
import { fastMoves } from "../storage/local.js";
import { me } from "../storage/player.js";
import { erasePanel, readAccount } from "./account.js";
import { devicesPanel } from "./devices.js";
import { holidayPanel } from "./holiday.js";
import { chatPanel, pushPanel } from "./notifications.js";
import { codePanel } from "./sign-in.js";

const FIGURES = /** @type {const} */ ([
  ["Games", "games", 0],
  ["Wins", "wins", 0],
  ["Mean place", "mean_place", 1],
  ["Points a deal", "penalty_a_deal", 1],
]);

/** @type {Page} */
export async function mePage({ main, signal }) {
  /** @type {Account?} */
  let account = null;
  let latestRead = 0;

  async function refresh() {
    const read = ++latestRead;
    const found = me() && (await readAccount(signal));
    if (read !== latestRead) return;
    account = found;
    redraw();
  }

  function redraw(trouble = "") {
    const onchange = (/** @type {any} */ { target }) => fastMoves.set(target.checked);
    draw(
      main,
      el("h1", {}, account?.career.name ?? "Me"),
      trouble && el("p", { class: "warning", role: "status" }, trouble),
      account && profile(account.career, refresh),
      account && pushPanel(account.push, refresh),
      account && chatPanel(account.webhook, refresh),
      account && holidayPanel(account.player, refresh),
      account && devicesPanel(account.devices, account.webhook, refresh),
      codePanel(),
      panel(
        "Pace",
        checkbox("Show other seats’ moves quickly", { checked: fastMoves.isOn(), onchange }),
      ),
      panel(
        "Evidence",
        muted("This browser keeps the server’s signed receipts of your games."),
        el("a", { class: "button", href: "#/evidence" }, "See the evidence"),
      ),
      account && erasePanel(account.career.name),
    );
  }

  await keepFresh(signal, refresh, () => redraw("This page may be out of date. Trying again…"));
}

/** @param {Career} career @param {() => Promise<void>} refresh */
function profile({ name, against_people, against_bots }, refresh) {
  return panel(
    "Player",
    table(
      "Finished games",
      ["Finished against", "People", "Bots"],
      FIGURES.map(([label, figure, decimals]) => [
        [label],
        ...[against_people, against_bots].map((each) => each[figure]?.toFixed(decimals) ?? "–"),
      ]),
    ),
    muted("The fewest points win. A game that you resign counts as last place."),
    renameForm("/me", "Your name", name, refresh),
  );
}
