// Reads server-sent events. EventSource cannot send a token, so this uses fetch.
import { showUnreachable } from "../page/notices.js";
import { authorization } from "./api.js";

// The server sends something at least every 20 seconds.
const LONGEST_SILENCE = 45_000;

/**
 * Resolves when the connection ends, which it also does when the tab is hidden.
 * @param {string} path Below /v1.
 * @param {AbortSignal} signal
 * @param {(name: string, data: any) => void} hear
 * @param {() => void} onOpen
 */
export async function readStream(path, signal, hear, onOpen) {
  const connection = new AbortController();
  const drop = () => connection.abort();
  const untilDropped = { signal: connection.signal };
  signal.addEventListener("abort", drop, untilDropped);
  document.addEventListener("visibilitychange", drop, untilDropped);
  addEventListener("offline", drop, untilDropped);
  let silence = setTimeout(drop, LONGEST_SILENCE);
  try {
    const response = await fetch(`v1${path}`, { headers: authorization(), ...untilDropped });
    if (response.status !== 200 || !response.body) return;
    showUnreachable(false);
    onOpen();
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(drop, LONGEST_SILENCE);
      const messages = (unread + chunk.value).split("\n\n");
      unread = messages.pop() ?? "";
      for (const message of messages) {
        const [, name, data] = /^event: (\w+)\n(?:id: \d+\n)?data: (.*)$/s.exec(message) ?? [];
        if (name) hear(name, JSON.parse(data));
      }
    }
  } catch (error) {
    if (!(error instanceof TypeError) && !connection.signal.aborted) throw error;
  } finally {
    clearTimeout(silence);
    drop();
  }
}
