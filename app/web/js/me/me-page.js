/** @import {Career, Page} from "../types.js" */
/** @import {Account} from "./account.js" */
import { draw } from "../page/drawing.js";
import { el, muted, panel, table } from "../page/elements.js";
import { t } from "../page/language.js";
import { renameForm } from "../page/renaming.js";
import { keepFresh } from "../page/timing.js";
import { me } from "../storage/player.js";
import { erasePanel, readAccount } from "./account.js";
import { appsPanel } from "./apps.js";
import { blocksPanel } from "./blocks.js";
import { devicesPanel } from "./devices.js";
import { holidayPanel } from "./holiday.js";
import { chatPanel, pushPanel } from "./notifications.js";
import { opennessPanel } from "./openness.js";
import { passkeysPanel } from "./passkeys.js";
import { preferencesPanel } from "./preferences.js";
import { signInPanel } from "./sign-in.js";

const FIGURES = /** @type {const} */ ([
  [t("career.games"), "games", 0],
  [t("career.wins"), "wins", 0],
  [t("career.place"), "mean_place", 1],
  [t("career.points"), "penalty_a_deal", 1],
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
    draw(
      main,
      el("h1", {}, account?.career.name ?? t("nav.me")),
      trouble && el("p", { class: "warning", role: "status" }, trouble),
      account && profile(account.career, refresh),
      preferencesPanel(account?.webhook ?? null),
      account && pushPanel(account.push, refresh),
      account && chatPanel(account.webhook, refresh),
      account && holidayPanel(account.player, account.games, refresh),
      account && opennessPanel(account.player, refresh),
      account && blocksPanel(account.blocked, refresh),
      account && passkeysPanel(account.passkeys, refresh),
      account && devicesPanel(account.devices, account.webhook, refresh),
      account && appsPanel(account.devices, refresh),
      signInPanel(),
      panel(
        t("evidence.title"),
        muted(t("me.evidence.text")),
        el("a", { class: "button", href: "#/evidence" }, t("me.evidence.see")),
      ),
      account && erasePanel(account.career.name),
    );
  }

  await keepFresh(signal, refresh, () => redraw(t("page.stale")));
}

/** @param {Career} career @param {() => Promise<void>} refresh */
function profile({ name, against_people, against_bots }, refresh) {
  return panel(
    t("scores.player"),
    table(
      t("career.title"),
      [t("career.against"), t("career.people"), t("career.bots")],
      FIGURES.map(([label, figure, decimals]) => [
        [label],
        ...[against_people, against_bots].map((each) => each[figure]?.toFixed(decimals) ?? "–"),
      ]),
    ),
    muted(t("career.text")),
    renameForm("/me", t("me.name"), name, refresh),
  );
}
