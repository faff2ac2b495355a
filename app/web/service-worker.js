// Shows pushed notices, opens their games, and renews the subscription. It keeps no copy of any file
// and answers no request, so the page is always the server's own, also just after an upgrade.

const WORDS = {
  your_turn: "It is your turn",
  reminder: "Your time to move is running out",
  game_started: "Your game has started",
  game_ended: "Your game is over",
  timed_out: "You ran out of time, and the clock moved for you",
  resigned: "You ran out of time again, and a bot has your seat",
  unseated: "The host removed you from a game",
  invited: "You are invited to a game",
  declined: "Somebody whom you invited will not play",
  voided: "The operator has made your game void",
};
// A newer one of these takes the place of an older one of the same game.
const PROGRESS = ["game_started", "your_turn", "reminder", "game_ended"];

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

// A worker cannot read local storage, so the page hands it the token whose notices are pushed here.
self.addEventListener("message", (event) =>
  event.waitUntil(inStore("readwrite", (store) => store.put(event.data.token, "token"))),
);
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renewSubscription()));

async function renewSubscription() {
  const token = await inStore("readonly", (store) => store.get("token"));
  if (!token) return;
  const { key } = await (await fetch("v1/push/key")).json();
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await self.registration.pushManager.subscribe(options);
  const headers = { Authorization: `Bearer ${token}` };
  await fetch("v1/me/push", { method: "PUT", headers, body: JSON.stringify(subscription) });
}

async function inStore(mode, use) {
  const opening = indexedDB.open("sevens-push");
  opening.onupgradeneeded = () => opening.result.createObjectStore("settings");
  const database = await outcome(opening);
  return outcome(use(database.transaction("settings", mode).objectStore("settings")));
}

function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function show({ type, data }) {
  const url = new URL(`#/game/${data.game}`, self.registration.scope).href;
  const tag = PROGRESS.includes(type) ? data.game : `${data.game} ${type}`;
  const isCancelled = type === "game_ended" && data.status === "cancelled";
  const body = isCancelled ? "Your game was cancelled" : (WORDS[type] ?? "There is news of a game");
  const isWatching = (await pages()).some((page) => page.focused && page.url === url);
  // Browsers end a subscription whose pushes show nothing, so even this one is shown for a moment.
  const manner = { silent: isWatching, renotify: !isWatching };
  const look = { body, icon: "web/icon-192.png" };
  await self.registration.showNotification("Sevens", { ...look, ...manner, tag, data: url });
  if (isWatching)
    for (const shown of await self.registration.getNotifications({ tag })) shown.close();
}

async function open(url) {
  const all = await pages();
  const page = all.find((each) => each.url === url) ?? all[0];
  if (!page) return self.clients.openWindow(url);
  page.postMessage({ open: url });
  return page.focus();
}

async function pages() {
  const all = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return all.filter((page) => page.url.split(/[?#]/)[0] === self.registration.scope);
}
