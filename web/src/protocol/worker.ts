/** Loads Pyodide, has micropip install the maths, and passes JSON text to and from its bridge. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { FromWorker, LoadingFault, Runtime, RuntimeFile, ToWorker } from "./messages";

/** The share of the progress bar that each stage has filled when it ends. */
const DOWNLOADED = 0.7;
const PYTHON_STARTED = 0.85;
/** Pyodide is told that its files are here. Nothing is: `fetch` answers from the runtime's own list. */
const INDEX_URL = "https://runtime.invalid/";
const WEB_ASSEMBLY = "pyodide.asm.wasm";
const EMPTY_MODULE = new TextEncoder().encode("\0asm\x01\0\0\0");
/** Later calls wait behind a download that one of them needs. */
const LONGEST_LATE_DOWNLOAD_MS = 10_000;

const download = fetch.bind(self);
let answer: (request: string) => Promise<string>;
let lastTask = Promise.resolve();

function tell(message: FromWorker): void {
  postMessage(message);
}

function crash(error: unknown): void {
  console.error(error);
  // The last line of a Python traceback names the fault.
  const text = error instanceof Error ? error.message : String(error);
  tell({ type: "crash", reason: text.trim().split("\n").at(-1) ?? text });
}

/** Tells the page, which ends this worker. The error holds up the loading until then. */
function giveUp(fault: LoadingFault): never {
  tell(fault);
  throw new Error(fault.type);
}

function unpacked({ url }: RuntimeFile, body: NonNullable<Response["body"]>): ReadableStream<Uint8Array> {
  return url.startsWith("data:") ? body.pipeThrough(new DecompressionStream("gzip")) : body;
}

/** Streams a file, counting its bytes. A host that sends some other file is caught by the count. */
async function open(file: RuntimeFile, onBytes: (count: number) => void): Promise<Response> {
  const { name, url } = file;
  const response = await download(url).catch(() => null);
  if (!response?.ok || !response.body) giveUp({ type: "notServed", url, status: response?.status });
  const body = unpacked(file, response.body);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      received += chunk.length;
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
    flush() {
      if (received !== file.bytes) giveUp({ type: "damaged", name });
    },
  });
  // Pyodide only logs a failed download and then waits for ever, so failures are caught here.
  body.pipeTo(counter.writable).catch(crash);
  // WebAssembly compiles while it streams only with this type, which many static hosts do not send.
  return new Response(counter.readable, { headers: { "Content-Type": "application/wasm" } });
}

/** Starts every download at once, and gives each file by name. */
function openAll(files: RuntimeFile[]): (name: string) => Promise<Response> {
  const total = files.reduce((sum, file) => sum + file.bytes, 0);
  let received = 0;
  const fraction = () => Math.floor((100 * DOWNLOADED * received) / total) / 100;
  const onBytes = (count: number) => {
    const before = fraction();
    received += count;
    if (fraction() > before) tell({ type: "progress", fraction: fraction() });
  };
  const responses = new Map(files.map((file) => [file.name, open(file, onBytes)]));
  for (const response of responses.values()) response.catch(crash);
  return (name) => responses.get(name) ?? Promise.reject(new Error(`${name} is not part of the runtime`));
}

async function importScript(file: RuntimeFile) {
  const source = file.url.startsWith("data:") && (await (await open(file, () => {})).text());
  const url = source ? `data:text/javascript,${encodeURIComponent(source)}` : file.url;
  return import(/* @vite-ignore */ url).catch((error) => {
    // Any other type of error comes from the script itself.
    if (error instanceof TypeError) giveUp({ type: "notImported", url: file.url });
    throw error;
  });
}

/** Pyodide would begin on its WebAssembly only once its scripts had come and run. */
function compileEarly(response: Promise<Response>): void {
  const compiled = WebAssembly.compileStreaming(response);
  compiled.catch(crash);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
}

async function startPython(scripts: RuntimeFile[], lock: string): ReturnType<typeof loadPyodide> {
  const [loader, module] = await Promise.all(scripts.map(importScript));
  return (loader.loadPyodide as typeof loadPyodide)({
    indexURL: INDEX_URL,
    packageBaseUrl: INDEX_URL,
    lockFileContents: lock,
    createPyodideModule: module.default,
  });
}

/** Where a policy forbids WebAssembly, Pyodide only logs that and waits for ever. */
function requireWebAssembly(): void {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    giveUp({ type: "noWebAssembly" });
  }
}

function install(pyodide: PyodideAPI, zip: ArrayBuffer): void {
  pyodide.unpackArchive(zip, "zip", { extractDir: pyodide.pyimport("site").getsitepackages()[0] });
  pyodide.pyimport("importlib").invalidate_caches();
}

async function installLate(pyodide: PyodideAPI, file: RuntimeFile): Promise<void> {
  const { ok, body } = await download(file.url, { signal: AbortSignal.timeout(LONGEST_LATE_DOWNLOAD_MS) });
  if (!ok || !body) throw new Error(`${file.name} was not served`);
  install(pyodide, await new Response(unpacked(file, body)).arrayBuffer());
}

/** No round needs the modules in `rest`, so they are fetched when a call first misses one. */
function answerer(pyodide: PyodideAPI, bridge: string, rest?: RuntimeFile): typeof answer {
  const call: (request: string) => string = pyodide.pyimport(bridge).call.copy();
  return async (request) => {
    try {
      return call(request);
    } catch (error) {
      const isMissed = error instanceof pyodide.ffi.PythonError && error.type === "ModuleNotFoundError";
      if (!isMissed || !rest) throw error;
    }
    // Without them rounds can still be played, so this is a refusal and no crash.
    return installLate(pyodide, rest).then(
      () => call(request),
      () => JSON.stringify({ error: { message: `${rest.name} could not be loaded.`, place: null } }),
    );
  };
}

async function load(runtime: Runtime): Promise<void> {
  tell({ type: "progress", fraction: 0 });
  requireWebAssembly();
  const isScript = (file: RuntimeFile) => file.name.endsWith(".js");
  const { supplement } = runtime;
  const archives = [runtime.micropip, ...runtime.wheels];
  const files = [...runtime.pyodide, ...archives, ...(supplement ? [supplement] : [])];
  const file = openAll(files.filter((each) => !isScript(each)));
  self.fetch = (url) => file(String(url).replace(INDEX_URL, ""));
  compileEarly(file(WEB_ASSEMBLY));
  const [pyodide, ...downloaded] = await Promise.all([
    startPython(runtime.pyodide.filter(isScript), runtime.lock),
    ...archives.map(async ({ name }) => ({ name, bytes: await (await file(name)).arrayBuffer() })),
  ]);
  for (const { name, bytes } of downloaded) pyodide.FS.writeFile(`/tmp/${name}`, new Uint8Array(bytes));
  tell({ type: "progress", fraction: PYTHON_STARTED });

  // Importing makes many objects and no garbage, so collecting meanwhile would only waste time.
  const gc = pyodide.pyimport("gc");
  gc.disable();
  // A wheel on the path imports as it is, which is quicker than unpacking micropip.
  pyodide.pyimport("sys").path.append(`/tmp/${runtime.micropip.name}`);
  const requirements = pyodide.toPy(runtime.wheels.map(({ name }) => `emfs:/tmp/${name}`));
  await pyodide.pyimport("micropip").install.callKwargs(requirements, { deps: false });
  if (supplement) install(pyodide, await (await file(supplement.name)).arrayBuffer());
  pyodide.registerJsModule("page", { update: (text: string) => tell({ type: "update", text }) });
  answer = answerer(pyodide, runtime.bridge, runtime.forGameSheet?.supplement);
  gc.freeze();
  gc.enable();
  tell({ type: "progress", fraction: 1 });
  tell({ type: "ready" });
}

async function attend(message: ToWorker): Promise<void> {
  if (message.type === "load") await load(message.runtime);
  else tell({ type: "answer", answer: await answer(message.request) });
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  lastTask = lastTask.then(() => attend(data)).catch(crash);
};

// Pyodide leaves some of its own promises unwatched, such as that of a download which broke.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  crash(event.reason);
};
