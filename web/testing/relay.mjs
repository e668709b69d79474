/** Passes calls to one Python process and wakes the test's thread with each answer, or with none if it dies. */

import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { workerData } from "node:worker_threads";

const { root, port, answered } = workerData;
const program = join(root, process.platform === "win32" ? ".venv/Scripts/python.exe" : ".venv/bin/python");
const python = spawn(program, ["-X", "utf8", "-m", "tests.bridge_process"], {
  cwd: root,
  stdio: ["pipe", "pipe", "inherit"],
});

function answer(text) {
  port.postMessage(text);
  Atomics.store(answered, 0, 1);
  Atomics.notify(answered, 0);
}

port.on("message", (line) => python.stdin.write(`${line}\n`));
createInterface(python.stdout).on("line", answer);
python.on("exit", () => answer(""));
