// One HTTP/1.1 connection on a raw socket: the load shares its cores with what it measures.
import net from "node:net";

export const ORIGIN = "http://bench.test";
const NOTHING = Buffer.alloc(0);
// The server closes a connection that has been idle for 10 seconds, and resets a request that crosses that.
const LONGEST_IDLE_MS = 8000;

export class Connection {
  #url;
  #socket = null;
  #unread = NOTHING;
  #waiting = null;
  #last = Promise.resolve();
  #idleSince = 0;

  /** With `takesRefusals`, any status is an answer. */
  constructor(url, takesRefusals = false) {
    this.#url = new URL(url);
    this.token = null;
    this.takesRefusals = takesRefusals;
  }

  /** A request that is under way is never answered. */
  close() {
    this.#socket?.destroy();
    this.#socket = null;
  }

  /** The parsed answer. Requests take turns, and any status but 2xx is an error. */
  async json(method, path, body) {
    let text = "";
    await this.send(method, path, body, (part) => (text += part));
    return JSON.parse(text);
  }

  /** Gives each part of the answer's body to `onPart`, and resolves to its status when it ends. */
  send(method, path, body, onPart = () => {}) {
    const content = body ? JSON.stringify(body) : "";
    const request =
      `${method} ${path} HTTP/1.1\r\nHost: ${this.#url.host}\r\nOrigin: ${ORIGIN}\r\n` +
      (this.token ? `Authorization: Bearer ${this.token}\r\n` : "") +
      (body ? `Content-Type: application/json\r\nContent-Length: ${content.length}\r\n` : "") +
      `\r\n${content}`;
    const exchange = (resolve) => {
      if (performance.now() - this.#idleSince > LONGEST_IDLE_MS) this.close();
      this.#waiting = { path, onPart, resolve, head: null };
      (this.#socket ??= this.#connect()).write(request);
    };
    return (this.#last = this.#last.then(() => new Promise(exchange)));
  }

  #connect() {
    const socket = net.connect({ host: this.#url.hostname, port: this.#url.port, noDelay: true });
    socket.on("data", (data) => {
      this.#unread = this.#unread.length ? Buffer.concat([this.#unread, data]) : data;
      while (this.#waiting && this.#readSome());
    });
    socket.on("end", () => {
      if (this.#socket !== socket) return;
      if (this.#waiting) throw new Error(`${this.#waiting.path}: the server hung up`);
      this.#socket = null;
    });
    return socket;
  }

  /** False if more bytes are needed. */
  #readSome() {
    const { head } = this.#waiting;
    if (!head) return this.#readHead();
    return head.length === null ? this.#readChunk() : this.#readWhole(head.length);
  }

  #readHead() {
    const end = this.#unread.indexOf("\r\n\r\n");
    if (end < 0) return false;
    const text = this.#unread.latin1Slice(0, end);
    if (text[9] !== "2" && !this.takesRefusals) throw new Error(`${this.#waiting.path}: ${this.#unread}`);
    const length = /^content-length: (\d+)/im.exec(text);
    this.#waiting.head = {
      status: Number(text.slice(9, 12)),
      length: length && Number(length[1]),
      closes: /^connection: close/im.test(text),
    };
    this.#unread = this.#unread.subarray(end + 4);
    return true;
  }

  #readWhole(length) {
    if (this.#unread.length < length) return false;
    this.#deliver(0, length, length);
    this.#finish();
    return true;
  }

  #readChunk() {
    const start = this.#unread.indexOf("\r\n") + 2;
    if (start < 2) return false;
    const end = start + parseInt(this.#unread.latin1Slice(0, start), 16);
    if (this.#unread.length < end + 2) return false;
    this.#deliver(start, end, end + 2);
    if (end === start) this.#finish();
    return true;
  }

  #deliver(start, end, next) {
    const part = this.#unread.toString("utf8", start, end);
    this.#unread = this.#unread.subarray(next);
    this.#waiting.onPart(part);
  }

  #finish() {
    const { head, resolve } = this.#waiting;
    this.#waiting = null;
    this.#idleSince = performance.now();
    if (head.closes) {
      this.#socket.end();
      this.#socket = null;
    }
    resolve(head.status);
  }
}
