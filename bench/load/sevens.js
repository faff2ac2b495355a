// Four clients of this service, who follow their game on streams.
import { randomBytes } from "node:crypto";

import { Connection } from "./http.js";

/** Returns a function that plays one game, and resolves to its id. */
export async function seatPlayers(url, table) {
  const players = [];
  for (const seat of [0, 1, 2, 3]) {
    const [requests, stream] = [new Connection(url), new Connection(url)];
    const { token } = await requests.json("POST", "/v1/players", { name: `Player ${seat}` });
    requests.token = stream.token = token;
    players.push({ seat, requests, stream });
  }
  return async () => {
    const { id } = await players[0].requests.json("POST", "/v1/games", {});
    const path = `/v1/games/${id}`;
    for (const { seat, requests } of players) {
      const entropy = randomBytes(16).toString("hex");
      await requests.json("POST", `${path}/join`, { seat, entropy });
    }
    await Promise.all(players.map((player) => follow(player, path, table)));
    return { id };
  };
}

export function move({ requests }, path, { version, you }) {
  const [card] = you.playable;
  return requests.json("POST", `${path}/${card ? "play" : "pass"}`, { version, card });
}

async function follow(player, path, table) {
  let [unread, view, lastVersion, moving] = ["", null, null, null];
  await player.stream.send("GET", `${path}/stream`, null, (part) => {
    const messages = (unread + part).split("\n\n");
    unread = messages.pop();
    for (const message of messages) {
      if (message.startsWith(":")) continue;
      const data = JSON.parse(message.slice(message.indexOf("\ndata: ") + 7));
      if (message.startsWith("event: log")) {
        if (data.version !== ++lastVersion) throw new Error(`${path}: event ${lastVersion} never came`);
        continue;
      }
      const now = (view = data);
      lastVersion ??= now.version;
      if (now.status === "finished") table.moveArrived();
      else if (now.turn === player.seat) moving = table.takeTurn(() => move(player, path, now));
    }
  });
  await moving;
  if (view.status !== "finished") throw new Error(`${path}: the stream ended early`);
}
