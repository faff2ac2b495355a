// Joins a game of Sevens and plays it to the end: npx tsx bot.ts SERVER_URL GAME_ID
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import createClient from "openapi-fetch";
import type { components, paths } from "./sevens.js";

type Problem = components["schemas"]["Problem"];

// These errors mean that the game moved on while we were deciding, so we read it again.
const GAME_MOVED_ON: Problem["code"][] = ["stale_version", "resigned", "game_not_playing"];

/** Retries the same request through outages. A move's version makes that safe. */
async function retrying(request: Request): Promise<Response> {
  for (let longest = 0.5; ; longest = Math.min(2 * longest, 30)) {
    let retryAfter = 0;
    try {
      const response = await fetch(request.clone(), { signal: AbortSignal.timeout(70_000) });
      const body = await response.arrayBuffer();
      if (response.status < 500 && response.status !== 429) {
        return new Response(body.byteLength ? body : null, response);
      }
      retryAfter = Number(response.headers.get("Retry-After")) || 0;
      console.error(`Trying again after status ${response.status}`);
    } catch (error) {
      console.error(`Trying again after ${error}`);
    }
    await sleep(1000 * (retryAfter + Math.random() * longest));
  }
}

function need<T>({ data, error }: { data?: T; error?: Problem }): T {
  if (data === undefined) throw new Error(`The request failed: ${error?.detail}`);
  return data;
}

const [baseUrl, game_id] = process.argv.slice(2);
const guest = createClient<paths>({ baseUrl, fetch: retrying });
const { token } = need(await guest.POST("/v1/players", { body: { name: "TypeScript bot" } }));
const headers = { Authorization: `Bearer ${token}` };
const api = createClient<paths>({ baseUrl, fetch: retrying, headers });
const params = { path: { game_id } };
const waiting = { params: { ...params, query: { until: "my_turn", wait: 60 } } } as const;

const entropy = randomUUID();
let view = need(await api.POST("/v1/games/{game_id}/join", { params, body: { entropy } }));
while (view.status === "waiting" || view.status === "playing") {
  if (view.you && view.turn === view.you.seat) {
    const { version } = view;
    const card = view.you.playable.at(0); // Your strategy goes here.
    const moved = card
      ? await api.POST("/v1/games/{game_id}/play", { params, body: { card, version } })
      : await api.POST("/v1/games/{game_id}/pass", { params, body: { version } });
    if (!moved.error || !GAME_MOVED_ON.includes(moved.error.code)) need(moved);
  }
  view = need(await api.GET("/v1/games/{game_id}", waiting));
}
console.log(`Game ${view.status}. Places by seat: ${view.seats.map((s) => s.place).join(" ")}`);
