import type { Refusal } from "./calls";

/** The maths, or the game server, said no. Nothing has changed, and it is ready for the next call. */
export class RefusalError extends Error {
  override readonly name = "RefusalError";
  readonly place: Refusal["place"];

  constructor({ message, place }: Refusal) {
    super(message);
    this.place = place;
  }
}

/** The maths did not load, died or stopped answering. The message is fit to show to a player. */
export class RuntimeFailure extends Error {
  override readonly name = "RuntimeFailure";
}

/** The caller stopped the worker while this call was waiting. */
export class Cancelled extends Error {
  override readonly name = "Cancelled";
}
