// The API's errors, in words for players. Its own `detail` is written for programmers.
/** @import {ProblemDocument} from "../types.js" */

const MOVED_ON = "The game moved on before that arrived.";
const NOT_TAKEN = "The server did not accept that. Check what you entered, or reload the page.";
const OUR_FAULT = "Something went wrong on the server. Try again in a moment.";

/** By field, reason or code. @type {Record<string, string>} */
const WORDS = {
  name: "A name needs 1 to 40 characters on one line, and something that can be seen.",
  label: "A name needs 1 to 40 characters on one line, and something that can be seen.",
  until: "You do not have that many days of holiday left.",
  forbidden: "That token is for an app, and cannot sign a browser in.",
  "rules.chips":
    "Chips must be one whole number for each seat, from -1000 to 1000, such as 3, 1, -1, -3.",
  "rules.passes": "Passes can be unlimited only if everyone must play when they can.",
  unsupported_ruleset: "This game has rules that this server does not know yet.",
  too_many_seat_changes: "Seats in this game have changed too often. Start a new one.",
  barred: "The host removed you from this game. You can return if they invite you.",
  banned: "The operator of this server has banned you. Your games go on by the clock.",
  reserved: "That seat is kept for somebody who was invited.",
  members_only: "This game is for the members of its club.",
  player: "That player cannot be invited to this game.",
  join_code: "This link has stopped working. Ask a member for a new one.",
  club_full: "This club has 200 members, and takes no more.",
  everyone_away: "Every member is on holiday.",
  not_member: "Only the club’s members can do that.",
  not_organiser: "Only the club’s organiser can do that.",
  already_joined: "You already have a seat in this game.",
  card_not_in_hand: MOVED_ON,
  card_not_playable: MOVED_ON,
  game_not_playing: "This game is over.",
  game_not_waiting: "This game has already started, or was cancelled.",
  last_token: "That is the player’s only device now.",
  not_found: "That does not exist here. If you followed a link, check that it is whole.",
  not_host: "Only the host can do that.",
  not_seated: "You have no seat in this game.",
  not_your_turn: MOVED_ON,
  rate_limited:
    "That is more than the server allows at present. Wait a while, end some games, or sign out some devices.",
  resigned: "A bot now plays your seat.",
  seat_taken: "Somebody else took that seat first.",
  stale_version: MOVED_ON,
  unauthorized: "This device was signed out.",
  wrong_deal: "That deal is over. Make a plan for the new one.",
};

export class Problem extends Error {
  /** @param {number} status @param {Partial<ProblemDocument>} document Empty from a proxy. */
  constructor(status, { code, reason, errors }) {
    const fields = Object.keys(errors ?? {}).map((field) => field.replace(/\.\d+$/, ""));
    const known = [...fields, reason, code].find((cause) => cause && cause in WORDS);
    super(known ? WORDS[known] : status < 500 ? NOT_TAKEN : OUR_FAULT);
    this.status = status;
    this.code = code;
    this.fields = fields;
  }
}
