// Slow games: each visitor connects, makes the moves that wait for them, and leaves.
// The job is `{url, task, clients, seconds, visitors}`.
import { Connection } from "./http.js";
import { p99, receive, send } from "./messages.js";
import * as peer from "./peer.js";
import * as sevens from "./sevens.js";

const job = await receive();
setTimeout(() => {
  throw new Error("A visit never ended");
}, (job.seconds + 30) * 1000);
const moved = [];

async function visitSevens(token) {
  const requests = new Connection(job.url);
  requests.token = token;
  const { items } = await requests.json("GET", "/v1/me/games?turn=mine");
  for (const { id } of items) {
    const path = `/v1/games/${id}`;
    const view = await requests.json("GET", path);
    await sevens.move({ requests }, path, view);
    moved.push([id, view.version + 1]);
  }
  requests.close();
}

function nextState(player, state, id) {
  peer.move(player, state, { id, played: [] });
  return new Promise((resolve) => player.socket.once("update", (_, next) => resolve(next)));
}

// The peer has no inbox, so its visitor learns whose turn it is by reading each of their games.
async function visitPeer({ id, seat, credentials, others }) {
  const player = { seat, playerID: String(seat), credentials, socket: peer.connect(job.url) };
  for (const other of others) await peer.sync({ socket: player.socket }, other);
  const { _stateID } = await nextState(player, await peer.sync(player, id), id);
  moved.push([id, _stateID]);
  player.socket.off("disconnect").disconnect();
}

/** Plays a new game of the peer's for so many moves, and notes who is on turn. */
async function beginPeerGame(moves) {
  const players = peer.newPlayers(job.url);
  const id = await peer.newMatch(players);
  let state = await peer.sync(players[0], id);
  while (state._stateID < moves && !(state.G.results.length === 2 && state.G.table.length > 30)) {
    const player = players[state.G.turn];
    // The peer tells of a move before it stores it, and a sync reads what is stored.
    let seen;
    do seen = await peer.sync(player, id);
    while (seen._stateID < state._stateID);
    state = await nextState(player, seen, id);
  }
  for (const { socket } of players) socket.off("disconnect").disconnect();
  const { seat, credentials } = players[state.G.turn];
  moved.push({ id, seat, credentials, version: state._stateID });
}

const visit = { sevens: visitSevens, peer: visitPeer, begin: beginPeerGame }[job.task];
const [began, times] = [performance.now(), []];
await Promise.all(
  Array.from({ length: job.clients }, async () => {
    while (job.visitors.length && performance.now() - began < job.seconds * 1000) {
      const start = performance.now();
      await visit(job.visitors.shift());
      times.push(performance.now() - start);
    }
  }),
);
const seconds = (performance.now() - began) / 1000;
send({ moved, seconds, visits: times.length, p99_ms: p99(times) });
