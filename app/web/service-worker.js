// Shows pushed notices, opens their games, and renews the subscription. It keeps no copy of any file
// and answers no request, so the page is always the server's own, also just after an upgrade.

// A newer one of these takes the place of an older one of the same game.
const PROGRESS = ["game_started", "your_turn", "reminder", "game_ended"];

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("push", (event) => event.waitUntil(show(event.data.json())));
self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.data));
});

// A worker cannot read local storage, so the page hands it the token and the player's language.
self.addEventListener("message", (event) => {
  const keep = ([name, value]) => inStore("readwrite", (store) => store.put(value, name));
  event.waitUntil(Promise.all(Object.entries(event.data).map(keep)));
});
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
  const url = new URL(
    data.club ? `#/club/${data.club}` : `#/game/${data.game}`,
    self.registration.scope,
  ).href;
  const tag = PROGRESS.includes(type) ? data.game : `${data.club ?? data.game} ${type}`;
  const isCancelled = type === "game_ended" && data.status === "cancelled";
  // A push must be shown even if the storage fails.
  const language = await inStore("readonly", (store) => store.get("language")).catch(() => "en");
  const words = CATALOGUES[language] ?? CATALOGUES.en;
  const body = words[`notice.${isCancelled ? "cancelled" : type}`] ?? words["notice.other"];
  const isWatching = (await pages()).some((page) => page.focused && page.url === url);
  // Browsers end a subscription whose pushes show nothing, so even this one is shown for a moment.
  const manner = { silent: isWatching, renotify: !isWatching };
  const look = { body, lang: language, icon: "web/icon-192.png" };
  await self.registration.showNotification(words["notice.app"], {
    ...look,
    ...manner,
    tag,
    data: url,
  });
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
