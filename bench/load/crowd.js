// Clients that ask too much. The job is `{url, task, ...}`, where the task names a function here.
import { setTimeout as sleep } from "node:timers/promises";

import { Connection } from "./http.js";
import { receive, send } from "./messages.js";

const PATIENCE_MS = 3000;
const READS_A_MOVE = 9;

const job = await receive();
const began = performance.now();
const outcomes = {};
let isStopped = false;
receive().then(() => (isStopped = true));

const elapsed = () => (performance.now() - began) / 1000;
const goesOn = () => !isStopped && elapsed() < (job.seconds ?? Infinity);
const count = (outcome) => (outcomes[outcome] = (outcomes[outcome] ?? 0) + 1);
const connect = () =>
  new Connection(job.url, { acceptsErrors: true, token: job.token, localAddress: job.address });
const onEachConnection = (client) =>
  Promise.all(Array.from({ length: job.connections }, () => client(connect())));

/** Asks for the `paths` in turn, whatever the responses are, until the next message arrives. */
function loop() {
  let next = 0;
  return onEachConnection(async (connection) => {
    do count(await connection.send(job.method, job.paths[next++ % job.paths.length], job.body));
    while (goesOn());
  });
}

let [requests, movesSent] = [0, 0];

/** Reads one of the `games`, or makes its next move. Resolves to false if the response is late. */
async function readOrMove(connection) {
  const isMove = requests++ % (READS_A_MOVE + 1) === 0;
  const game = job.games[(isMove ? movesSent++ : requests * 7919) % job.games.length];
  const [token, action, body] = game.moves[0];
  const path = `/v1/games/${game.id}`;
  connection.token = token;
  const response = isMove
    ? connection.send("POST", `${path}/${action}`, body)
    : connection.send("GET", path);
  const status = await new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, "late");
    response.then(resolve).then(() => clearTimeout(timer));
  });
  if (isMove && status === 200 && game.moves[0][2] === body && game.moves[1]) {
    game.moves.shift();
    game.made = (game.made ?? 0) + 1;
  }
  // Capacity counts what is served in time. Under overload, every request that was sent counts.
  if (goesOn() || job.rate) count(`${isMove ? "move" : "read"} ${status}`);
  return status !== "late";
}

/** Sends each request as soon as the last one on its connection has its response. */
function capacity() {
  return onEachConnection(async (connection) => {
    while (goesOn()) if (!(await readOrMove(connection))) throw new Error("No response came");
  });
}

/** Sends `rate` requests a second, and opens more connections when responses fall behind. */
async function overload() {
  const [idle, inFlight] = [[], new Set()];
  for (; goesOn(); await sleep(2)) {
    while (requests < elapsed() * job.rate && goesOn()) {
      const connection = idle.shift() ?? connect();
      const request = readOrMove(connection).then((wasInTime) => {
        inFlight.delete(request);
        if (wasInTime) idle.push(connection);
        else connection.close();
      });
      inFlight.add(request);
    }
  }
  await Promise.all(inFlight);
}

await { loop, capacity, overload }[job.task]();
send({ outcomes, made: job.games?.map((game) => game.made ?? 0) });
