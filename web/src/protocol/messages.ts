/** What passes between the page and the worker. */

export interface RuntimeFile {
  /** The file's own name. A wheel's name says what it holds. */
  name: string;
  /** Relative to the page; in the one-file demo, a `data:` URL of the gzipped file. */
  url: string;
  bytes: number;
}

/** The Python that a page runs: trimmed for the player, whole for the lab. */
export interface Runtime {
  /** The URL of the worker's script. */
  worker: string;
  /** Pyodide's two scripts, its WebAssembly and the standard library. */
  pyodide: RuntimeFile[];
  micropip: RuntimeFile;
  wheels: RuntimeFile[];
  /** Pyodide's lock file, with no packages in it. */
  lock: string;
  /** The module whose `call` answers requests. */
  bridge: string;
  /** A zip of more modules, to install beside the wheels'. */
  supplement?: RuntimeFile;
  /** What the player's runtime needs besides, to make a game sheet. Its zip also holds the code that prices. */
  forGameSheet?: Required<Pick<Runtime, "bridge" | "supplement">>;
}

export type ToWorker = { type: "load"; runtime: Runtime } | { type: "call"; request: string };

/** The worker answers calls one at a time, in the order asked. */
export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "update"; text: string }
  | { type: "answer"; answer: string }
  | LoadingFault
  | { type: "crash"; reason: string };

export type LoadingFault =
  | { type: "notServed"; url: string; status?: number }
  | { type: "notImported"; url: string }
  | { type: "damaged"; name: string }
  | { type: "noWebAssembly" };
