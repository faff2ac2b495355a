// When a device, an app or a passkey was added and used, which tells alike ones apart.
import { day, moment, t } from "../page/language.js";

/** @param {string} time */
export function added(time) {
  return t("devices.added", { day: day(time) });
}

/** @param {string?} time */
export function lastUsed(time) {
  return time ? t("devices.used", { time: moment(time) }) : t("devices.unused");
}
