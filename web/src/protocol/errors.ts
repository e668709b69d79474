import type { Refusal } from "./calls";

/** What can go wrong between the page and the maths, in English. The player's layer makes each a message key. */
export const REASONS = {
  crashed: "The game's maths is not running: {detail}.",
  noWorker: "The game's maths is not running: its worker could not be started.",
  silent: "The game's maths is not running: no answer for {seconds} seconds.",
  missingFile: "The game's maths is not running: {name} did not load ({status}).",
  damagedFile: "The game's maths is not running: {name} arrived damaged.",
  cancelled: "The calculation was cancelled.",
  serverSilent: "The game server at {url} is not answering.",
  serverRefused: "Refused ({status}).",
  noSettings: "This page has lost its settings. Export it again.",
  noTemplate: "The demo's template did not load ({status}).",
};

/** Its `message` is always English, for scripts and the lab. A player is told its `reason`, in their language. */
export class ProtocolError extends Error {
  constructor(
    readonly reason: keyof typeof REASONS,
    readonly values: Record<string, string | number> = {},
  ) {
    super(REASONS[reason].replace(/\{(\w+)\}/g, (_, name) => String(values[name])));
  }
}

/** The maths, or the game server, said no. Nothing has changed, and it is ready for the next call. */
export class RefusalError extends Error {
  override readonly name = "RefusalError";
  readonly place: Refusal["place"];

  constructor({ message, place }: Refusal) {
    super(message);
    this.place = place;
  }
}

/** The maths or the game server did not load, died or stopped answering. */
export class RuntimeFailure extends ProtocolError {
  override readonly name = "RuntimeFailure";
}

/** The caller stopped the worker while this call was waiting. */
export class Cancelled extends ProtocolError {
  override readonly name = "Cancelled";

  constructor() {
    super("cancelled");
  }
}
