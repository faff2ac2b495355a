// The player's standing in a waiting game, and the people whom its host can invite with a tap.
/** @import {Club, Player, View} from "../types.js" */
/** @import {Feed} from "./feed.js" */
import { ERASED, namesAmong } from "../game/names.js";
import { isOpen, personIn } from "../game/seats.js";
import { myGames } from "../home/inbox.js";
import { readBlocks } from "../me/blocks.js";
import { button, el, muted } from "../page/elements.js";
import { t } from "../page/language.js";
import { get, getList, send } from "../server/api.js";
import { me } from "../storage/player.js";

const [GAMES_SEARCHED, CLUBS_SEARCHED, OPEN_SEARCHED, SHOWN] = [50, 10, 50, 12];

export class Circle {
  /** By id. @type {Map<string, Player>} */
  #people = new Map();
  /** Those who let anyone invite them. @type {Player[]} */
  #openPlayers = [];
  /** @type {Player[]} */
  #blocked = [];
  /** @type {Club?} */
  #club = null;
  #sought = "";

  /** @param {Feed} feed @param {() => void} redraw */
  constructor(feed, redraw) {
    this.feed = feed;
    this.redraw = redraw;
  }

  /** Whether the player can do what a host does. */
  get mayArrange() {
    const [id, { host, you, is_rematch, seats }] = [me()?.id, this.feed.newest];
    if (id === undefined || this.league) return false;
    const hasHost = seats.some((seat) => personIn(seat)?.id === host);
    return (
      (id === host && this.isWelcome) ||
      id === this.#club?.organiser ||
      (is_rematch && !hasHost && you !== null)
    );
  }

  /** False for a club's game, unless the player is known to be a member. */
  get isWelcome() {
    return !this.feed.newest.club || Boolean(this.#club?.is_member);
  }

  /** The league, if the game is a table of one of its rounds. */
  get league() {
    return this.feed.newest.round && this.#club?.format === "league" ? this.#club : null;
  }

  async read() {
    const { newest: view, signal } = this.feed;
    if (view.status !== "waiting" || !me()) return;
    if (view.club) this.#club = await get(`/clubs/${view.club.id}`, signal);
    this.redraw();
    if (!this.mayArrange) return;
    this.#blocked = await readBlocks(signal);
    const membersOf = (/** @type {{id: string}} */ { id }) =>
      getList(`/clubs/${id}/members`, signal);
    if (view.club) {
      this.#add(await membersOf(view.club));
    } else {
      /** @type {[View[], Club[], {items: Player[]}]} */
      const [games, clubs, open] = await Promise.all([
        myGames("order=created", signal, GAMES_SEARCHED),
        getList("/me/clubs", signal, CLUBS_SEARCHED),
        get(`/players?open=true&limit=${OPEN_SEARCHED}`, signal),
      ]);
      const met = games.flatMap(({ seats }) => seats.flatMap(({ player }) => player ?? []));
      // Whoever was removed from this game can return only by an invitation.
      const record = await get(`${this.feed.path}/record`, signal);
      const guests = Object.entries(record.players).map(([id, name]) => ({ id, name }));
      this.#add([...guests, ...met, ...(await Promise.all(clubs.map(membersOf))).flat()]);
      this.#openPlayers = open.items;
    }
    this.redraw();
  }

  /** @param {Player[]} people */
  #add(people) {
    for (const person of people) this.#people.set(person.id, person);
  }

  /** @param {View} view */
  elements(view) {
    this.#add(view.seats.flatMap(({ player, reserved_for }) => player ?? reserved_for ?? []));
    const known = [...this.#people.values()];
    const strangers = this.#openPlayers.filter(({ id }) => !this.#people.has(id));
    const people = [...known, ...strangers];
    const leftOut = [me(), ...view.seats.map(personIn), ...this.#blocked].map((each) => each?.id);
    const isFree = (/** @type {Player} */ { id, name }) => !leftOut.includes(id) && name !== ERASED;
    if (!this.mayArrange || !people.some(isFree) || !view.seats.some(isOpen)) return [];
    const nameOf = namesAmong(people);
    const oninput = (/** @type {any} */ { target }) => {
      this.#sought = target.value;
      this.redraw();
    };
    const [knownChips, strangerChips] = [known, strangers].map((group) =>
      this.#chips(group.filter(isFree), nameOf),
    );
    return [
      muted(t("waiting.tapPerson")),
      people.length > SHOWN &&
        el(
          "label",
          { class: "search" },
          t("waiting.find"),
          el("input", { type: "search", oninput }),
        ),
      knownChips.length > 0 && el("div", { class: "people" }, ...knownChips),
      strangerChips.length > 0 &&
        el(
          "div",
          { class: "people", "data-key": "open" },
          el("h3", {}, t("open.players")),
          ...strangerChips,
        ),
    ];
  }

  /** @param {Player[]} people @param {(person: Player) => string} nameOf */
  #chips(people, nameOf) {
    const found = people.filter(({ name }) => folded(name).includes(folded(this.#sought)));
    return found.slice(0, SHOWN).map((person) =>
      button(nameOf(person), () => this.#invite(person), {
        "data-key": person.id,
        "aria-label": t("waiting.invite", { name: nameOf(person) }),
      }),
    );
  }

  /** Quick taps on two people must not ask for the same seat. */
  #queue = Promise.resolve();

  /** @param {Player} person */
  #invite({ id }) {
    const invited = this.#queue.then(async () => {
      const open = this.feed.newest.seats.find(isOpen);
      const path = `${this.feed.path}/seats/${open?.seat}`;
      if (open) await this.feed.take(send("PUT", path, { body: { player: id } }));
    });
    this.#queue = invited.catch(() => {});
    return invited;
  }
}

/** @param {string} text */
function folded(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();
}
