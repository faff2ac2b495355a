// The server's time of day. The device's own may be far out, and the server's ends the turns.

let offset = 0;

/**
 * A response's Date header gives a second in which the request was under way. The estimate moves
 * only when that rules it out, so a countdown does not jitter.
 * @param {Response} response Just received.
 * @param {number} sentAt By the device's clock.
 */
export function learnTime(response, sentAt) {
  const stated = Date.parse(response.headers.get("Date") ?? "");
  const [least, most] = [stated - Date.now(), stated + 1000 - sentAt];
  // Of the possible offsets, the greatest never shows more time than there is.
  if (offset < least || offset > most) offset = most;
}

export function serverTime() {
  return Date.now() + offset;
}

/** @param {string} time */
export function secondsUntil(time) {
  return (Date.parse(time) - serverTime()) / 1000;
}
