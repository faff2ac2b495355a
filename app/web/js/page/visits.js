// What each entry of the tab's history remembers, so that Back finds a page as it was left.

/** @typedef {{scroll?: number, endedGames?: number, lastLook?: number, clubGames?: number, season?: string, hasLink?: boolean}} Memory */

let key = "";
/** @type {Memory} */
let memory = {};

history.scrollRestoration = "manual";
addEventListener("pagehide", endVisit);

/** Call while the page that is being left is still shown. */
export function beginVisit() {
  endVisit();
  if (!history.state) history.replaceState(Math.random(), "");
  key = `sevens.visit.${history.state}`;
  return (memory = /** @type {Memory} */ (JSON.parse(sessionStorage.getItem(key) ?? "{}")));
}

function endVisit() {
  if (key) sessionStorage.setItem(key, JSON.stringify({ ...memory, scroll: scrollY }));
}
