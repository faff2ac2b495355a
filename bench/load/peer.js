// Four clients of the peer. They speak boardgame.io's protocol, without running its reducer.
import { createRequire } from "node:module";

import { Connection, ORIGIN } from "./http.js";

const fromPeer = createRequire(new URL("../peer/", import.meta.url));
const { io } = fromPeer("socket.io-client");
const { isPlayable } = fromPeer("./cards.js");

/** Returns a function that plays one game, and resolves to its id and what is needed to replay it. */
export async function seatPlayers(url, table) {
  const players = newPlayers(url);
  return async () => {
    const matchID = await newMatch(players);
    // Nobody moves until all four are listening, or one of them could miss that move.
    const states = await Promise.all(players.map((player) => sync(player, matchID)));
    const game = { id: matchID, deals: [], played: [], outcome: null };
    await Promise.all(players.map((player) => follow(player, states[player.seat], game, table)));
    return game;
  };
}

export function newPlayers(url) {
  return [0, 1, 2, 3].map((seat) => ({
    seat,
    playerID: String(seat),
    lobby: new Connection(url),
    socket: connect(url),
  }));
}

/** Seats the players in a new game, and gives each their credentials. */
export async function newMatch(players) {
  const { matchID } = await players[0].lobby.json("POST", "/games/sevens/create", {
    numPlayers: players.length,
  });
  for (const player of players) {
    const body = { playerID: player.playerID, playerName: `Player ${player.seat}` };
    const joined = await player.lobby.json("POST", `/games/sevens/${matchID}/join`, body);
    player.credentials = joined.playerCredentials;
  }
  return matchID;
}

export function connect(url) {
  const socket = io(`${url}/sevens`, {
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
    perMessageDeflate: false,
    extraHeaders: { Origin: ORIGIN },
  });
  for (const event of ["connect_error", "disconnect"]) {
    socket.on(event, (reason) => {
      throw new Error(`${event}: ${reason}`);
    });
  }
  return socket;
}

export function sync({ socket, playerID, credentials }, matchID) {
  socket.emit("sync", matchID, playerID, credentials, 4);
  return new Promise((resolve) => socket.once("sync", (_, { state }) => resolve(state)));
}

export function move({ socket, seat, playerID, credentials }, { G, _stateID }, game) {
  const card = G.hand.find((held) => isPlayable(held, G.table));
  const payload = { type: card ? "play" : "pass", args: card ? [card] : [], playerID, credentials };
  game.played.push([seat, card ?? null]);
  socket.emit("update", { type: "MAKE_MOVE", payload }, _stateID, game.id, playerID);
}

function follow(player, first, game, table) {
  let expected = first._stateID;
  return new Promise((resolve) => {
    const see = (state) => {
      const { G, ctx, _stateID } = state;
      if (_stateID !== expected++) throw new Error(`${game.id}: a move was missed or refused`);
      if (ctx.gameover) {
        game.outcome = ctx.gameover;
        table.moveArrived();
        player.socket.off("update");
        return resolve();
      }
      const deal = (game.deals[G.results.length] ??= { sevens: G.sevens, hands: [] });
      deal.hands[player.seat] ??= G.hand;
      if (G.turn === player.seat) table.takeTurn(() => move(player, state, game));
    };
    player.socket.on("update", (_, state) => see(state));
    see(first);
  });
}
