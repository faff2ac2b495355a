// Live tables. The job is `{url, is_peer, tables}`. Then each `{seconds}` plays one round, and
// `{finish}` plays the games to their end.
import { setTimeout as sleep } from "node:timers/promises";

import { p99, receive, send } from "./messages.js";

const MOVES_A_GAME = 150;
const FEWEST_MOVES_A_ROUND = 30;
const STALLED_MS = 30_000;

const job = await receive();
const driver = await import(job.is_peer ? "./peer.js" : "./sevens.js");
const games = [];
let latencies = [];
let state = "paused";
const watchdog = setInterval(() => {
  if (!tables.every((table) => table.resume)) throw new Error("No move was made for a long time");
}, STALLED_MS);

/** Counts and times one table's moves, and holds them back between rounds. */
class Table {
  #moves = 0;
  #sentAt = null;
  #headStart;
  resume = null;

  /** Tables get different head starts, so that even a short round holds every stage of a game. */
  constructor(headStart) {
    this.#headStart = headStart;
  }

  /** Call this when the last move has reached the player who is next, or has ended the game. */
  moveArrived() {
    if (this.#sentAt === null) return;
    latencies.push(performance.now() - this.#sentAt);
    this.#sentAt = null;
    watchdog.refresh();
  }

  /** Call this when a player learns that it is their turn. */
  async takeTurn(move) {
    this.moveArrived();
    if (this.#headStart-- <= 0 && state === "paused") {
      await new Promise((resolve) => (this.resume = resolve));
    }
    this.#moves += 1;
    this.#sentAt = performance.now();
    return move();
  }

  async run() {
    const playGame = await driver.seatPlayers(job.url, this);
    while (state !== "finishing") {
      const game = await playGame();
      games.push({ ...game, moves: this.#moves });
      this.#moves = 0;
    }
  }
}

async function pause() {
  state = "paused";
  while (!tables.every((table) => table.resume)) await sleep(5);
}

function resume(newState) {
  state = newState;
  watchdog.refresh();
  for (const table of tables) {
    table.resume();
    table.resume = null;
  }
}

async function playRound(seconds) {
  resume("playing");
  // All tables resume at the same instant, so the first moves are not typical.
  await sleep(Math.min(seconds * 200, 300));
  send();
  latencies = [];
  const start = performance.now();
  await sleep(seconds * 1000);
  // CPU time is counted in ticks of 10 ms, so a round with very few moves could seem to use none.
  while (latencies.length < FEWEST_MOVES_A_ROUND) await sleep(20);
  send({ moves: latencies.length, seconds: (performance.now() - start) / 1000, p99_ms: p99(latencies) });
  await pause();
}

const tables = Array.from(
  { length: job.tables },
  (_, index) => new Table(Math.floor((index * MOVES_A_GAME) / job.tables)),
);
const running = Promise.all(tables.map((table) => table.run()));
await pause();
send();
for (let order = await receive(); !order.finish; order = await receive()) await playRound(order.seconds);
resume("finishing");
await running;
send({ games });
