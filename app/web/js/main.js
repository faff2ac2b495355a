/** @import {Page} from "./types.js" */
import { clubPage } from "./clubs/club-page.js";
import { newClubPage } from "./clubs/new-club-page.js";
import { evidencePage } from "./evidence/evidence-page.js";
import { showRules, useRules } from "./game/how-to-play.js";
import { homePage } from "./home/home-page.js";
import { keepBadgesFresh, refreshBadges, takeNotices } from "./home/inbox.js";
import { newGamePage } from "./home/new-game-page.js";
import { consentPage } from "./me/consent-page.js";
import { keepCookie, restorePlayer } from "./me/cookie.js";
import { mePage } from "./me/me-page.js";
import { installWorker, renewPush } from "./me/push.js";
import { signInPage } from "./me/sign-in.js";
import { runCountdowns } from "./page/countdown.js";
import { draw } from "./page/drawing.js";
import { byId, el } from "./page/elements.js";
import { t, translatePage } from "./page/language.js";
import { showTrouble, showUnreachable } from "./page/notices.js";
import { prepareSound } from "./page/sound.js";
import { guardTaps } from "./page/taps.js";
import { beginVisit } from "./page/visits.js";
import { replayPage } from "./replay/replay-page.js";
import { followNews } from "./server/news.js";
import { Problem } from "./server/problems.js";
import { followOtherTabs } from "./storage/player.js";
import { gamePage } from "./table/game-page.js";

/** @type {[RegExp, Page][]} */
const PAGES = [
  [/^#\/game\/([\w-]+)\/replay\/(\d+)(?:\/(\d+))?/, replayPage],
  [/^#\/game\/([\w-]+)/, gamePage],
  [/^#\/club\/([\w-]+)(?:\/join\/([\w-]+))?/, clubPage],
  [/^#\/clubs\/new/, newClubPage],
  [/^#\/evidence/, evidencePage],
  [/^#\/(authorize|device)\??(.*)/, consentPage],
  [/^#\/new/, newGamePage],
  [/^#\/me/, mePage],
  [/^#\/(?:sign-in|((?:code|recover)\/[\w-]+))/, signInPage],
];

let visit = new AbortController();

async function route() {
  visit.abort();
  const { signal } = (visit = new AbortController());
  const memory = beginVisit();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // A new element, so that whatever the last page still has under way cannot draw on this one.
  const main = el("main", { tabindex: -1 });
  document.querySelector("main")?.replaceWith(main);
  main.focus({ preventScroll: true });
  useRules({});
  followNews();
  refreshBadges();
  const [pattern, page] = PAGES.find(([pattern]) => pattern.test(location.hash)) ?? [/^/, homePage];
  try {
    await page({ main, signal, memory }, ...(pattern.exec(location.hash) ?? []).slice(1));
    if (memory.scroll && !signal.aborted) scrollTo(0, memory.scroll);
  } catch (error) {
    if (signal.aborted) return;
    const back = el("a", { href: "./" }, t("page.toStart"));
    draw(
      main,
      el(
        "section",
        { class: "panel" },
        el("h1", {}, t("page.broken")),
        el("p", {}, wordsFor(error)),
        back,
      ),
    );
    if (!(error instanceof Problem)) reportError(error);
  }
}

/** @param {unknown} error */
function wordsFor(error) {
  return error instanceof Problem ? error.message : t("page.failed");
}

// An error from any button ends up here, so that none fails in silence.
addEventListener("unhandledrejection", (event) => {
  const wasLeft = event.reason?.name === "AbortError";
  if (!wasLeft) showTrouble(wordsFor(event.reason));
  if (wasLeft || event.reason instanceof Problem) event.preventDefault();
});
addEventListener("hashchange", route);
addEventListener("playerchange", route);
addEventListener("storage", followOtherTabs);
addEventListener("pageshow", followOtherTabs);
addEventListener("offline", () => showUnreachable(true));
addEventListener("online", () => showUnreachable(false));
document.addEventListener("visibilitychange", refreshBadges);
addEventListener("news", takeNotices);
addEventListener("news", refreshBadges);
addEventListener("click", prepareSound);
addEventListener("keydown", prepareSound);
addEventListener("playerchange", renewPush);
addEventListener("playerchange", keepCookie);
byId("open-rules").addEventListener("click", showRules);
translatePage();
guardTaps();
keepBadgesFresh();
runCountdowns();
restorePlayer();
installWorker();
renewPush();
route();
