// This browser's push subscription, which belongs to the token of its player.
/** @import {PushState} from "../types.js" */
import { language, t } from "../page/language.js";
import { get, send } from "../server/api.js";
import { read, write } from "../storage/local.js";
import { me } from "../storage/player.js";

// By these statuses a push service says that a subscription has ended for good.
const GONE = [404, 410];

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registered;
/** @type {Promise<unknown>} */
let renewed = Promise.resolve();

export function installWorker() {
  if (!("serviceWorker" in navigator)) return;
  // The page's policy takes a script's address only from a Trusted Types policy.
  const createScriptURL = () => "service-worker.js";
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", { createScriptURL });
  registered = navigator.serviceWorker
    .register(policy?.createScriptURL("") ?? createScriptURL())
    .then(() => navigator.serviceWorker.ready);
  // Play goes on without it. Turning notifications on reports the failure.
  registered.catch(() => {});
  navigator.serviceWorker.onmessage = ({ data }) => (location.hash = new URL(data.open).hash);
}

/** Empty if nothing stands in the way. */
export function whyNoPush() {
  if (!isSecureContext) return t("push.needsHttps");
  // Only Apple's phones and tablets have this property.
  if (Reflect.get(navigator, "standalone") === false && !("PushManager" in window))
    return t("push.needsHome");
  if (!(registered && "PushManager" in window && "Notification" in window))
    return t("push.unsupported");
  if (Notification.permission === "denied") return t("push.blocked");
  return "";
}

export function isPushOn() {
  return !whyNoPush() && Notification.permission === "granted" && read("pushFor") === me()?.id;
}

/** Must be called from a tap. Resolves to what went wrong, if anything did. */
export async function turnPushOn() {
  if ((await Notification.requestPermission()) !== "granted")
    return whyNoPush() || t("push.notAllowed");
  if (!(await subscribe())) return t("push.noService");
  write("pushFor", me()?.id);
  return "";
}

export async function turnPushOff() {
  await send("DELETE", "/me/push");
  await unsubscribe();
}

/** A browser may replace its subscription at any time, and a new player must not get the last's. */
export function renewPush() {
  renewed = me() && isPushOn() ? subscribe() : unsubscribe();
  return renewed;
}

/** What the server knows of this browser's subscription. Null if it has none.
 * @param {AbortSignal} signal @returns {Promise<PushState?>} */
export async function readPushState(signal) {
  if (!isPushOn()) return null;
  await renewed.catch(() => {});
  return get("/me/push", signal).catch((error) => {
    if (error.code !== "not_found") throw error;
    return null;
  });
}

async function subscribe() {
  const state = await sendSubscription();
  if (!GONE.includes(state?.last_delivery?.status ?? 0)) return state;
  await dropSubscription();
  return sendSubscription();
}

/** @returns {Promise<PushState?>} */
async function sendSubscription() {
  const token = me()?.token;
  const { key } = await get("/push/key");
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const subscription = await registered
    ?.then(({ pushManager }) =>
      pushManager.subscribe(options).catch(async (error) => {
        // The old one was made for another key.
        if (error.name !== "InvalidStateError") throw error;
        await dropSubscription();
        return pushManager.subscribe(options);
      }),
    )
    .catch(() => null);
  if (!subscription || token !== me()?.token) return null;
  (await registered)?.active?.postMessage({ token, language });
  return send("PUT", "/me/push", { body: subscription.toJSON(), token });
}

async function unsubscribe() {
  write("pushFor", null);
  // A browser that has no worker, or allows it no push, has nothing to forget.
  await registered
    ?.then(({ active }) => active?.postMessage({ token: null }))
    .then(dropSubscription)
    .catch(() => {});
}

async function dropSubscription() {
  return (await (await registered)?.pushManager?.getSubscription())?.unsubscribe();
}
