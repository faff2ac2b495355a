// A load generator and the benchmark send each other one JSON object a line. The first is the job.
import { createInterface } from "node:readline";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

export async function receive() {
  return JSON.parse((await lines.next()).value);
}

export function send(message = {}) {
  process.stdout.write(JSON.stringify(message) + "\n");
}

export function p99(values) {
  return Float64Array.from(values).sort()[Math.floor((values.length - 1) * 0.99)] ?? 0;
}
