// The API's errors, in words for players. Its own `detail` is written for programmers.
// A message is found by the error's field, reason or code, as `problem.<that>`.
/** @import {ProblemDocument} from "../types.js" */
import { isKey, t } from "../page/language.js";

/** Causes that share another's message. @type {Record<string, string>} */
const SAME_AS = {
  label: "name",
  card_not_in_hand: "stale_version",
  card_not_playable: "stale_version",
  not_your_turn: "stale_version",
};

export class Problem extends Error {
  /** @param {number} status @param {Partial<ProblemDocument>} document Empty from a proxy. */
  constructor(status, { code, reason, errors }) {
    const fields = Object.keys(errors ?? {}).map((field) => field.replace(/\.\d+$/, ""));
    const keys = [reason, ...fields, code].map(
      (cause) => `problem.${SAME_AS[cause ?? ""] ?? cause}`,
    );
    super(t(keys.find(isKey) ?? (status < 500 ? "problem.refused" : "problem.server")));
    this.status = status;
    this.code = code;
    this.fields = fields;
  }
}

/** Whether a request for a seat came too late. @param {unknown} error */
export function isSeatGone(error) {
  return error instanceof Problem && ["seat_taken", "game_not_waiting"].includes(error.code ?? "");
}
