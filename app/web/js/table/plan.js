// A plan is made in the hand itself, so that the table stays in sight.
/** @import {Plan, Rules, View} from "../types.js" */
/** @import {Feed} from "./feed.js" */
import { written } from "../game/cards.js";
import { button, checkbox, choice, el, muted } from "../page/elements.js";
import { listed, t } from "../page/language.js";
import { send } from "../server/api.js";
import { handToPlan } from "./hand.js";

/** What to do if none of the plan's cards fits, and how that reads in its summary.
 * @type {Record<string, {label: string, step: string, plan: Partial<Plan>}>} */
const OTHERWISE = {
  wait: { label: t("plan.wait"), step: "", plan: {} },
  stuck: {
    label: t("plan.stuck"),
    step: t("plan.stuck.step"),
    plan: { fallback: "pass_if_stuck" },
  },
  pass: { label: t("plan.pass"), step: t("plan.pass.step"), plan: { otherwise: "pass" } },
  bot: { label: t("plan.bot"), step: t("plan.bot.step"), plan: { fallback: "bot" } },
};

/** @param {Plan?} plan @param {Rules} rules */
function otherwiseOf(plan, { must_play }) {
  if (plan?.otherwise === "pass" && !must_play) return "pass";
  if (plan?.fallback === "bot") return "bot";
  return plan?.fallback && !must_play ? "stuck" : "wait";
}

/** What the plan will do, or why it does nothing.
 * @param {View} view @param {boolean} awaitsMove The plan has had its chance on this turn. */
export function planSummary({ you, seats, rules, deal }, awaitsMove) {
  if (!you?.plan) return "";
  const otherwise = otherwiseOf(you.plan, rules);
  if (!you.hand.length) {
    const { step } = OTHERWISE[otherwiseOf({ ...you.plan, otherwise: "wait" }, rules)];
    const goesOn = step && you.plan.every_deal && deal !== rules.deals;
    return goesOn ? t("plan.forLater", { step }) : "";
  }
  const steps = you.plan.cards.filter((card) => you.hand.includes(card)).map(written);
  const wouldPass = otherwise === "pass" || (otherwise !== "wait" && !you.playable.length);
  if (awaitsMove && wouldPass) return t("plan.stopped");
  if (awaitsMove && steps.length) return t("plan.waits", { cards: listed(steps) });
  const { step } = OTHERWISE[otherwise];
  if (step && (otherwise === "bot" || seats[you.seat].passes_left)) {
    steps.push(steps.length ? t("plan.elseStep", { step }) : step);
    if (you.plan.every_deal) steps.push(t("plan.everyDeal"));
  }
  return steps.length ? t("plan.summary", { steps: listed(steps) }) : "";
}

export class PlanEditor {
  /** @param {View} view @param {Feed} feed @param {() => void} redraw @param {() => void} close */
  constructor({ deal, you, rules }, feed, redraw, close) {
    this.deal = deal;
    this.cards = you?.plan?.cards ?? [];
    this.otherwise = otherwiseOf(you?.plan ?? null, rules);
    this.everyDeal = you?.plan?.every_deal ?? false;
    this.feed = feed;
    this.redraw = redraw;
    this.close = close;
  }

  /** @param {View} view */
  elements(view) {
    this.cards = this.cards.filter((card) => view.you?.hand.includes(card));
    const help = t("plan.help");
    const choose = (/** @type {any} */ { target }) => {
      this.otherwise = target.value;
      this.redraw();
      // On a small screen the pinned buttons would hide the box that has just appeared.
      document.querySelector(".controls [type=checkbox]")?.scrollIntoView({ block: "center" });
    };
    const tick = (/** @type {any} */ { target }) => (this.everyDeal = target.checked);
    const hasCards = Boolean(view.you?.hand.length);
    const offered = view.rules.must_play ? ["wait", "bot"] : Object.keys(OTHERWISE);
    const labelOf = (/** @type {string} */ each) => OTHERWISE[each].label;
    return [
      hasCards && handToPlan(view, (card) => this.#toggle(card), this.cards),
      hasCards && el("p", { class: "hint" }, help),
      el(
        "label",
        { class: "inline" },
        t("plan.orElse"),
        choice({ onchange: choose }, offered, this.otherwise, labelOf),
      ),
      OTHERWISE[this.otherwise].plan.fallback &&
        checkbox(t("plan.later"), { checked: this.everyDeal, onchange: tick }),
      this.otherwise !== "wait" && muted(t("plan.safe")),
      el(
        "div",
        { class: "pinned buttons" },
        button(t("common.cancel"), this.close),
        view.you?.plan && button(t("plan.clear"), () => this.#store("DELETE")),
        button(t("common.save"), () => this.#save(), { class: "primary" }),
      ),
    ];
  }

  /** @param {string} card */
  #toggle(card) {
    const others = this.cards.filter((other) => other !== card);
    this.cards = this.cards.includes(card) ? others : [...others, card];
    this.redraw();
  }

  #save() {
    const { deal, cards } = this;
    const { plan } = OTHERWISE[this.otherwise];
    const every_deal = this.everyDeal && "fallback" in plan;
    return this.#store("PUT", { deal, cards, ...plan, every_deal });
  }

  /** @param {string} method @param {object} [body] */
  async #store(method, body) {
    await send(method, `${this.feed.path}/plan`, { body });
    await this.feed.refresh();
    this.close();
  }
}
