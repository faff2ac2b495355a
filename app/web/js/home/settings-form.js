// The form in which the rules of a game, or of a club's games, are chosen.
/** @import {Child} from "../page/elements.js" */
/** @import {NamedSet} from "../game/rules.js" */
/** @import {NewGame, Rules} from "../types.js" */
import { levelField } from "../game/bots.js";
import { houseRules, nameOfSet, useRules } from "../game/how-to-play.js";
import { defaultChips, NAMED_SETS, setOf, SETS, STANDARD } from "../game/rules.js";
import { choice, el, form, muted, valueIn } from "../page/elements.js";
import { duration, t } from "../page/language.js";
import { read, write } from "../storage/local.js";

const TURN_SECONDS = [30, 60, 300, 3600, 86_400, 259_200, 604_800, 2_592_000];
const DIGITS = [...Array(10).keys()];
const SEATS = [3, 4, 5, 6, 7, 8, 9, 10];

/** The words for each value of the settings that a named set decides.
 * @type {Record<string, [string, [unknown, string][]]>} */
const SETTINGS = {
  passes: [
    t("settings.passes"),
    [
      ...DIGITS.map((n) => /** @type {[number, string]} */ ([n, `${n}`])),
      [null, t("settings.noLimit")],
    ],
  ],
  must_play: [
    t("settings.ifFits"),
    [
      [false, t("settings.mayPass")],
      [true, t("settings.mustPlay")],
    ],
  ],
  sevens: [
    t("settings.sevens"),
    [
      ["laid", t("settings.laid")],
      ["held", t("settings.held")],
    ],
  ],
  tunnel: [
    t("settings.tunnel"),
    [
      ["off", t("settings.noTunnel")],
      ["two_way", t("settings.twoWay")],
      ["one_way", t("settings.oneWay")],
    ],
  ],
  ends: [
    t("settings.ends"),
    [
      ["last", t("settings.last")],
      ["first", t("settings.first")],
    ],
  ],
};

/** The rule set that the player last chose on the first page. */
export function usualSet() {
  return SETS.find((set) => set === read("set")) ?? SETS[0];
}

/** @param {string} set */
export function rememberSet(set) {
  write("set", set);
}

/**
 * @param {(settings: NewGame, filled: HTMLFormElement) => unknown} submit
 * @param {{above: Child[], below: Child[], asksForBots: boolean}} parts
 */
export function settingsForm(submit, { above, below, asksForBots }) {
  const set = choice({ name: "set" }, SETS, usualSet(), nameOfSet);
  const seats = choice({ name: "seats" }, SEATS, STANDARD.seats);
  const bots = choice({ name: "bots" }, [0], 0);
  const chips = el("input", { name: "chips" });
  const described = muted();
  const single = Object.entries(SETTINGS).map(([name, [label, values]]) => {
    const options = values.map(([value, words]) =>
      el("option", { value: JSON.stringify(value) }, words),
    );
    return el("label", {}, label, el("select", { name }, ...options));
  });
  const content = form(
    (filled) => submit(settingsIn(filled), filled),
    ...above,
    fields({ [t("nav.rules")]: set, [t("settings.seats")]: seats }),
    described,
    fields({
      [t("settings.deals")]: choice({ name: "deals" }, DIGITS.slice(1), 3),
      [t("settings.turn")]: choice({ name: "turn" }, TURN_SECONDS, 259_200, duration),
      ...(asksForBots && { [t("settings.bots")]: bots }),
    }),
    asksForBots && levelField(t("settings.level"), { name: "level" }),
    el(
      "details",
      {},
      el("summary", {}, t("settings.single")),
      el("div", { class: "fields" }, ...single, el("label", {}, t("settings.chips"), chips)),
    ),
    ...below,
  );

  function takeSet() {
    const rules = { ...STANDARD, ...NAMED_SETS[/** @type {NamedSet} */ (set.value)] };
    for (const name of Object.keys(SETTINGS))
      content[name].value = JSON.stringify(rules[/** @type {keyof typeof rules} */ (name)]);
  }

  function takeSeats() {
    const count = Number(seats.value);
    const chosen = Math.min(Number(bots.value), count - 1);
    bots.replaceChildren(...choice({}, DIGITS.slice(0, count), chosen).children);
    bots.value = String(chosen);
    chips.value = defaultChips(count).join(", ");
  }

  function describe() {
    const rules = rulesIn(content);
    const name = setOf(rules);
    // "House rules" is offered only while the single settings make it so.
    const names = new Set([...SETS, name]);
    set.replaceChildren(...choice({}, [...names], name, nameOfSet).children);
    set.value = name;
    described.textContent = houseRules(rules);
    described.hidden = !described.textContent;
    useRules(rules);
  }

  set.onchange = takeSet;
  seats.onchange = takeSeats;
  content.onchange = describe;
  takeSet();
  takeSeats();
  describe();
  return el("section", { class: "panel" }, content);
}

/** @param {Record<string, HTMLElement>} byLabel */
function fields(byLabel) {
  const labelled = Object.entries(byLabel).map(([label, field]) => el("label", {}, label, field));
  return el("div", { class: "fields" }, ...labelled);
}

/** The server chooses the ruleset. @param {HTMLFormElement} filled @returns {Rules} */
function rulesIn(filled) {
  const names = ["deals", "seats", ...Object.keys(SETTINGS)];
  // Phone keyboards offer several kinds of digit, comma and dash.
  const chips = valueIn(filled, "chips")
    .normalize("NFKC")
    .replace(/[−–—ー]/g, "-")
    .split(/[\s,;、]+/)
    .filter(Boolean)
    .map(Number);
  const chosen = names.map((name) => [name, JSON.parse(valueIn(filled, name))]);
  return { ...Object.fromEntries(chosen), chips };
}

/** @param {HTMLFormElement} filled */
function settingsIn(filled) {
  const turn_seconds = Number(valueIn(filled, "turn"));
  return /** @type {NewGame} */ ({ turn_seconds, rules: rulesIn(filled) });
}
