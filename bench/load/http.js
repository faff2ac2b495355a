// A minimal HTTP/1.1 client. Node's own would take CPU from the server, which shares its cores.
import net from "node:net";

export const ORIGIN = "http://bench.test";
const NOTHING = Buffer.alloc(0);
// A request would be lost if the server closed its idle connection at that moment, so we close first.
const LONGEST_IDLE_MS = 8000;

export class Connection {
  #url;
  #socket = null;
  #unread = NOTHING;
  #waiting = null;
  #last = Promise.resolve();
  #idleSince = 0;

  /** Any status but 2xx throws, unless `acceptsErrors` is set. */
  constructor(url, { acceptsErrors = false, token = null, localAddress } = {}) {
    this.#url = new URL(url);
    Object.assign(this, { acceptsErrors, token, localAddress });
  }

  /** A request in flight never gets its response. */
  close() {
    this.#socket?.destroy();
    this.#socket = null;
  }

  /** Resolves to the parsed response. */
  async json(method, path, body) {
    let text = "";
    await this.send(method, path, body, (part) => (text += part));
    return JSON.parse(text);
  }

  /** Waits for earlier requests, passes the response's body to `onPart`, and resolves to its status. */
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
    const { hostname: host, port } = this.#url;
    const socket = net.connect({ host, port, localAddress: this.localAddress, noDelay: true });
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

  /** Returns false if more bytes are needed. */
  #readSome() {
    const { head } = this.#waiting;
    if (!head) return this.#readHead();
    return head.length === null ? this.#readChunk() : this.#readWhole(head.length);
  }

  #readHead() {
    const end = this.#unread.indexOf("\r\n\r\n");
    if (end < 0) return false;
    const text = this.#unread.latin1Slice(0, end);
    if (text[9] !== "2" && !this.acceptsErrors) throw new Error(`${this.#waiting.path}: ${this.#unread}`);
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
