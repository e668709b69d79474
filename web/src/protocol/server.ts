/** The page's end of `py-maths rgs`. The server draws each round, and owns an identified player's money. */

import { ProtocolError, RuntimeFailure } from "./errors";
import type { RoundRecord } from "./types";

const REPLY_TIMEOUT_MS = 5000;
const RETRY_DELAYS_MS = [0, 250, 1000, 2500];

/** The refusals that the page can do something about, by their status. */
const REFUSALS: Record<number, ProtocolError["reason"]> = { 401: "unknownAccount", 402: "noFunds" };

export interface Wager {
  /** The server plays one round for a player's `id`, however often it is asked. */
  id: string;
  game: string;
  game_hash: string;
  bet: number;
  lines: number;
  mode?: string;
}

export interface ServedRound {
  record: RoundRecord;
  /** As it was when the round had been staked and paid. A guest's money is kept by the page, so theirs is null. */
  balance: number;
}

interface Request {
  method: "GET" | "POST";
  path: string;
  /** A guest has none. */
  token?: string;
  body?: object;
  key?: string;
}

interface Reply {
  status: number;
  body: { detail?: string };
}

/** Each method rejects with a `RuntimeFailure` if no reply comes. After any other error, nothing has changed. */
export class GameServer {
  constructor(readonly url: string) {}

  /** Gives the new account's token. */
  async openAccount(balance: number): Promise<string> {
    return (await this.ask<{ token: string }>({ method: "POST", path: "players", body: { balance } })).token;
  }

  async balance(token: string): Promise<number> {
    return (await this.ask<{ balance: number }>({ method: "GET", path: "players/me", token })).balance;
  }

  /** Tops the play money up to `balance`, and gives what the account then holds. */
  async refill(token: string, balance: number): Promise<number> {
    const request = { method: "POST", path: "players/me/refill", token, body: { balance } } as const;
    return (await this.ask<{ balance: number }>(request)).balance;
  }

  play({ id, game, game_hash, bet, lines, mode }: Wager, token?: string): Promise<ServedRound> {
    const body = { game, game_hash, bet, lines: lines || null, mode };
    return this.ask({ method: "POST", path: "rounds", token, body, key: id });
  }

  /** Repeats the request until a whole reply comes. One key covers every try, so the server acts once. */
  private async ask<Result>({ method, path, token, body, key = newKey() }: Request): Promise<Result> {
    const headers = new Headers({ "Content-Type": "application/json", "Idempotency-Key": key });
    if (token !== undefined) headers.set("Authorization", `Bearer ${encodeURIComponent(token)}`);
    for (const delay of RETRY_DELAYS_MS) {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      const reply = await attempt(`${this.url}/${path}`, { method, headers, body: JSON.stringify(body) });
      if (reply) return read(reply);
    }
    throw new RuntimeFailure("serverSilent", { url: this.url });
  }
}

async function attempt(url: string, request: RequestInit): Promise<Reply | null> {
  try {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(REPLY_TIMEOUT_MS) });
    return response.status < 500 ? { status: response.status, body: await response.json() } : null;
  } catch {
    return null;
  }
}

function read<Result>({ status, body }: Reply): Result {
  if (status < 400) return body as Result;
  throw new ProtocolError(REFUSALS[status] ?? "serverRefused", { detail: body.detail ?? `HTTP ${status}` });
}

export function isRefusal(error: unknown, reason: "unknownAccount" | "noFunds"): boolean {
  return error instanceof ProtocolError && error.reason === reason;
}

/** `crypto.randomUUID` is missing on a page served over plain HTTP. */
export function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
