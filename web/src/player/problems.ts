/** Puts a failure before the player, in their language, with the way out of it where there is one. */
import type { ReadonlySignal } from "@preact/signals";
import { messages } from "../i18n/messages";
import { ProtocolError, REASONS, RuntimeFailure } from "../protocol/errors";
import { isRefusal } from "../protocol/server";
import { messageOf } from "../shared/errors";
import { type Account, LowBalance } from "./account";
import type { Director } from "./director/director";
import type { Notices } from "./notices";

const sayReason = messages("protocol", REASONS);
const say = messages("problems", { topUp: "Top up" });

interface Parts {
  director: Pick<Director, "fail">;
  notices: Pick<Notices, "warn">;
  account: Pick<Account, "balance">;
  cabinet: { price: ReadonlySignal<number> };
  refill: () => void;
}

export type Report = (error: unknown) => void;

export function wordingOf(error: unknown): string {
  return error instanceof ProtocolError ? sayReason(error.reason, error.values) : messageOf(error);
}

export function reporter(parts: Parts): Report {
  return (error) => {
    if (error instanceof RuntimeFailure) parts.director.fail(wordingOf(error));
    else if (error instanceof LowBalance || isRefusal(error, "noFunds")) offerTopUp(wordingOf(error), parts);
    else parts.notices.warn(wordingOf(error));
  };
}

function offerTopUp(message: string, { notices, account, cabinet, refill }: Parts): void {
  notices.warn(message, {
    action: { label: say("topUp"), run: refill },
    isTrue: () => account.balance.value < cabinet.price.value,
  });
}
