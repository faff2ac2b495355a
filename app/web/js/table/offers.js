// What helps in a game that takes days, offered at the first such game with other people.
/** @import {View} from "../types.js" */
import { isLive } from "../game/words.js";
import { isOnlyDevice, readWaysIn } from "../me/account.js";
import { pushButton } from "../me/notifications.js";
import { addPasskey, hasPasskeys } from "../me/passkeys.js";
import { isPushOn } from "../me/push.js";
import { makeRecoveryLink } from "../me/recovery.js";
import { button, buttons, el, panel } from "../page/elements.js";
import { t } from "../page/language.js";
import { read, write } from "../storage/local.js";
import { me } from "../storage/player.js";

export class Offers {
  /** @type {boolean?} Null until it has been asked. */
  #hasOneDevice = null;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {View} view */
  panels(view) {
    const { you, seats, ended_at } = view;
    const hasCompany = seats.some(({ seat, bot }) => !bot && seat !== you?.seat);
    if (!you || ended_at || !hasCompany || isLive(view)) return [];
    return [this.#push(), this.#recovery()];
  }

  #push() {
    if (isPushOn() || isDeclined("push")) return null;
    return panel(
      t("offer.push"),
      el("p", {}, t("offer.push.text")),
      pushButton(this.redraw),
      buttons(this.#notNow("push")),
    );
  }

  #recovery() {
    if (isDeclined("recovery")) return null;
    if (this.#hasOneDevice === null) this.#countDevices();
    const [label, keep] = hasPasskeys()
      ? [t("passkeys.add"), addPasskey]
      : [t("offer.recovery.get"), makeRecoveryLink];
    const make = () => keep().then(() => this.#countDevices());
    return (
      this.#hasOneDevice &&
      panel(
        t("offer.recovery"),
        el("p", {}, t("offer.recovery.text")),
        buttons(this.#notNow("recovery"), button(label, make)),
      )
    );
  }

  async #countDevices() {
    this.#hasOneDevice = false;
    // An offer that cannot be made is not worth a word.
    this.#hasOneDevice = await readWaysIn().then(isOnlyDevice, () => false);
    this.redraw();
  }

  /** @param {string} offer */
  #notNow(offer) {
    return button(t("offer.no"), () => {
      write(`declined.${offer}`, me()?.id);
      this.redraw();
    });
  }
}

/** @param {string} offer */
function isDeclined(offer) {
  return read(`declined.${offer}`) === me()?.id;
}
