/** The real maths for unit tests: its bridges, in CPython. Calls block, so that fake clocks cannot hold them up. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { RefusalError } from "../src/protocol/errors";

const ROOT = join(import.meta.dirname, "../..");
const PATIENCE_MS = 60_000;

const { port1: port, port2: relayPort } = new MessageChannel();
const answered = new Int32Array(new SharedArrayBuffer(4));
new Worker(join(import.meta.dirname, "relay.mjs"), {
  workerData: { root: ROOT, port: relayPort, answered },
  transferList: [relayPort],
}).unref();

/** The text of a shipped game's file. */
export function gameText(name) {
  return readFileSync(join(ROOT, "py_maths/games", `${name}.json`), "utf8");
}

/** Throws a `RefusalError` for input that the maths refuses. */
export function callMaths(method, params, bridge = "player") {
  Atomics.store(answered, 0, 0);
  port.postMessage(`${bridge} ${JSON.stringify({ method, params })}`);
  // The wake-up for the last answer can come late, so only the flag is trusted.
  while (Atomics.wait(answered, 0, 0, PATIENCE_MS) === "ok");
  const reply = receiveMessageOnPort(port)?.message;
  if (!reply) throw new Error(`Python did not answer the call "${method}".`);
  const answer = JSON.parse(reply);
  if ("error" in answer) throw new RefusalError(answer.error);
  return answer.result;
}
