// The shapes of openapi.yaml that this client reads. Only the type checker opens the generated
// file, which `npm run api-types` makes.
/** @import {components} from "../../../build/openapi.js" */

/**
 * @typedef {components["schemas"]} Schemas
 * @typedef {Schemas["Career"]} Career
 * @typedef {Schemas["Club"]} Club
 * @typedef {Schemas["Code"]} Code
 * @typedef {Schemas["DealEndedEffect"]} DealEnded
 * @typedef {Schemas["EventList"]} EventList
 * @typedef {Schemas["Event"]} GameEvent
 * @typedef {Schemas["GameRecord"]} GameRecord
 * @typedef {Schemas["Me"]} Me
 * @typedef {Schemas["Member"]} Member
 * @typedef {Schemas["Message"]} Message
 * @typedef {Schemas["NewGame"]} NewGame
 * @typedef {Schemas["NewToken"]} NewToken
 * @typedef {Schemas["Notice"]} Notice
 * @typedef {Schemas["Passkey"]} Passkey
 * @typedef {Schemas["Plan"]} Plan
 * @typedef {Schemas["Player"]} Player
 * @typedef {Schemas["Problem"]} ProblemDocument
 * @typedef {Schemas["Subscribed"]} PushState
 * @typedef {Schemas["RatingsAt"]} RatingsAt
 * @typedef {Schemas["Receipt"]} Receipt
 * @typedef {Schemas["ReviewedMove"]} ReviewedMove
 * @typedef {Schemas["Rules"]} Rules
 * @typedef {Schemas["Seat"]} Seat
 * @typedef {Schemas["Standing"]} Standing
 * @typedef {Schemas["Token"]} Token
 * @typedef {Schemas["View"]} View
 * @typedef {Schemas["ViewPage"]} ViewPage
 * @typedef {Schemas["Webhook"]} Webhook
 */

/**
 * @typedef {object} Visit
 * @property {HTMLElement} main Where the page is drawn.
 * @property {AbortSignal} signal Aborted when the player leaves the page.
 * @property {import("./page/visits.js").Memory} memory
 */

/** A page resolves once it is drawn whole.
 * @typedef {(visit: Visit, ...path: string[]) => Promise<void>} Page */

export {};
