/** Starts a worker loading: for its client, or for the guard, which runs well before the page's own script. */

import type { Runtime, RuntimeFile, ToWorker } from "./messages";

export interface Launch {
  worker: Worker;
  /** What it has sent, until its handlers are replaced. */
  unheard: Event[];
}

declare global {
  var earlyLaunch: Launch | undefined;
}

/** A browser that forbids the worker, as in a sandboxed frame, throws. */
export function launch(script: string, runtime: Runtime): Launch {
  const worker = new Worker(absolute(script), { type: "module" });
  const unheard: Event[] = [];
  worker.onmessage = worker.onerror = (event: Event) => void unheard.push(event);
  worker.postMessage({ type: "load", runtime: located(runtime) } satisfies ToWorker);
  return { worker, unheard };
}

/** Leaves a worker for the page's first client to take. */
export function launchEarly(): void {
  try {
    const { runtime } = JSON.parse(document.getElementById("site")?.textContent ?? "");
    globalThis.earlyLaunch = launch(runtime.worker, runtime);
  } catch {
    // The client will try for itself, and can say what is wrong.
  }
}

export function takeEarlyLaunch(): Launch | undefined {
  const early = globalThis.earlyLaunch;
  globalThis.earlyLaunch = undefined;
  return early;
}

export function absolute(url: string): string {
  return url.startsWith("data:") ? url : new URL(url, document.baseURI).href;
}

/** The worker has another base URL than the page. */
function located(runtime: Runtime): Runtime {
  const locate = (file: RuntimeFile) => ({ ...file, url: absolute(file.url) });
  const { pyodide, micropip, wheels, supplement, forGameSheet } = runtime;
  return {
    ...runtime,
    pyodide: pyodide.map(locate),
    micropip: locate(micropip),
    wheels: wheels.map(locate),
    supplement: supplement && locate(supplement),
    forGameSheet: forGameSheet && { ...forGameSheet, supplement: locate(forGameSheet.supplement) },
  };
}
