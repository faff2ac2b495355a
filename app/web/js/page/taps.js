// A control that has just appeared, moved or changed its meaning takes no tap: the finger was aimed
// at what was there before. This watches the whole page, so no screen has to think of it.

// Longer than the gap in a double tap, plus the time that a finger stays down.
const SETTLING = 500;
const NUDGE_PIXELS = 4;
const IME_KEY_CODE = 229;
const CONTROLS = "a, button, input, label, select, summary";

/** @type {WeakMap<Element, {meaning: string, box: DOMRect, since: number}>} */
const states = new WeakMap();
/** The last Enter or space, unless another key has followed it. @type {{target: Element, at: number}?} */
let lastPress = null;
let isBlank = true;
let isByKeyboard = false;
let surveyed = { height: 0, scrollY: 0 };

/** Whether the player is getting around by keyboard, and so wants the focus moved for them. */
export function usesKeyboard() {
  return isByKeyboard;
}

export function guardTaps() {
  const changes = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(survey).observe(document.body, changes);
  addEventListener("resize", survey);
  addEventListener("change", survey);
  addEventListener("scroll", followScroll, { capture: true });
  addEventListener("pointerdown", () => (isByKeyboard = false));
  addEventListener("keydown", guardKey, { capture: true });
}

function survey() {
  // A scroll's event comes a frame late. Unless the page's height has changed, the player caused it.
  const height = document.documentElement.scrollHeight;
  const scrolled = height === surveyed.height ? scrollY - surveyed.scrollY : 0;
  surveyed = { height, scrollY };
  const modal = [...document.querySelectorAll("dialog[open]")].at(-1);
  const changed = [...document.querySelectorAll(CONTROLS)].filter((control) => {
    const meaning = modal && !modal.contains(control) ? "covered" : meaningOf(control);
    const [box, old] = [restingBox(control), states.get(control)];
    if (old?.meaning === meaning && [0, scrolled].some((by) => !hasMoved(old.box, box, by))) {
      if (scrolled) old.box = box;
      return false;
    }
    states.set(control, { meaning, box, since: performance.now() });
    return true;
  });
  // The first screen replaces a blank page, on which nothing can have been aimed at.
  const delay = isBlank ? Math.max(0, SETTLING - performance.now()) : SETTLING;
  isBlank &&= !document.querySelector("main > :not(noscript)");
  // An animation ends by itself, and is no change to the page that would be surveyed in turn.
  // One that is all delay needs no frames drawn meanwhile.
  for (const control of changed)
    control.animate({ pointerEvents: ["none", "none"] }, { delay, fill: "backwards" });
}

/** Becoming enabled is no change: whoever waited for that has aimed at this very control.
 * @param {Element} control */
function meaningOf(control) {
  const stated = control.getAttribute("data-meaning") ?? control.getAttribute("href");
  const isToggled = control.matches(":checked, :has(> :checked), [open] > summary");
  return `${stated ?? control.ariaLabel ?? control.textContent} ${isToggled}`;
}

/** Where the layout puts a control, however it is raised or animated. @param {Element} control */
function restingBox(control) {
  if (!(control instanceof HTMLElement && control.offsetParent))
    return control.getBoundingClientRect();
  const { x, y } = control.offsetParent.getBoundingClientRect();
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = control;
  return new DOMRect(x + offsetLeft, y + offsetTop, offsetWidth, offsetHeight);
}

/** @param {DOMRect} from @param {DOMRect} now @param {number} scrolled */
function hasMoved(from, now, scrolled) {
  const to = new DOMRect(now.x, now.y + scrolled, now.width, now.height);
  const edges = /** @type {const} */ (["top", "right", "bottom", "left"]);
  return edges.some((edge) => Math.abs(from[edge] - to[edge]) > NUDGE_PIXELS);
}

/** What the player scrolls is where they expect it. */
function followScroll() {
  surveyed.scrollY = scrollY;
  for (const control of document.querySelectorAll(CONTROLS)) {
    const state = states.get(control);
    if (state) state.box = restingBox(control);
  }
}

/** The same for a key that is held down or pressed twice. @param {KeyboardEvent} event */
function guardKey(event) {
  const { key, target } = event;
  if (["Tab", "ArrowLeft", "ArrowRight"].includes(key)) [isByKeyboard, lastPress] = [true, null];
  if (!["Enter", " "].includes(key) || !(target instanceof Element)) return;
  // This Enter only confirms what an IME has composed. Safari tells that by the key code alone.
  if (key === "Enter" && (event.isComposing || event.keyCode === IME_KEY_CODE))
    return event.preventDefault();
  const settledBefore = performance.now() - SETTLING;
  const isNew = target !== lastPress?.target || (states.get(target)?.since ?? 0) > settledBefore;
  const isStray = isNew && (lastPress?.at ?? -Infinity) > settledBefore;
  if (target.matches("a, button") && (event.repeat || isStray)) event.preventDefault();
  lastPress = { target, at: performance.now() };
}
