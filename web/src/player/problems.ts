/** Puts a failure before the player, in their language, with the way out of it where there is one. */
import { messages } from "../i18n/messages";
import { ProtocolError, REASONS, RuntimeFailure } from "../protocol/errors";
import { messageOf } from "../shared/errors";
import { LowBalance } from "./account";
import type { Director } from "./director/director";
import type { Notices } from "./notices";

const sayReason = messages("protocol", REASONS);
const say = messages("problems", { topUp: "Top up" });

export type Report = (error: unknown) => void;

export function wordingOf(error: unknown): string {
  return error instanceof ProtocolError ? sayReason(error.reason, error.values) : messageOf(error);
}

export function reporter(director: Pick<Director, "fail">, warn: Notices["warn"], topUp: () => void): Report {
  return (error) => {
    if (error instanceof RuntimeFailure) director.fail(wordingOf(error));
    else if (error instanceof LowBalance) warn(error.message, { label: say("topUp"), run: topUp });
    else warn(wordingOf(error));
  };
}
