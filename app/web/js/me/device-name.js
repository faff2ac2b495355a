import { t } from "../page/language.js";

/** @type {[string, RegExp][][]} Each list in the order that tells look-alikes apart. */
const KINDS = [
  [
    ["Edge", /Edg/],
    ["Firefox", /Firefox|FxiOS/],
    ["Chrome", /Chrom|CriOS/],
    ["Safari", /Safari/],
  ],
  [
    ["iPhone", /iPhone/],
    ["iPad", /iPad/],
    ["Android", /Android/],
    ["Windows", /Windows/],
    ["Mac", /Macintosh/],
    ["Linux", /Linux/],
  ],
];

/** A first guess, such as "Safari on iPhone", which the player can change. */
export function deviceName() {
  const [browser = t("device.browser"), system] = KINDS.map(
    (kinds) => kinds.find(([, mark]) => mark.test(navigator.userAgent))?.[0],
  );
  return system ? t("device.name", { browser, system }) : browser;
}
