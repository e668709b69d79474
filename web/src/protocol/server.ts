/** The page's end of `py-maths rgs`. The server draws each round, and owns an identified player's money. */

import { ProtocolError, RefusalError, RuntimeFailure } from "./errors";
import type { CatalogueEntry, RoundRecord } from "./types";

const REPLY_TIMEOUT_MS = 5000;
const RETRY_DELAYS_MS = [0, 250, 1000, 2500];

export interface ServedAccount {
  balance: number;
}

export interface ServedRound {
  record: RoundRecord;
  /** With the stake taken and the win paid. Null for a guest, whose money the page keeps. */
  balance: number | null;
}

/** Each method rejects with a `RuntimeFailure` if no reply comes. After any other error, nothing has changed. */
export class GameServer {
  private token: string | null = null;
  /** The key of each wager whose reply never came. Made again, the wager gets that round, and no new charge. */
  private readonly unanswered = new Map<string, string>();

  constructor(private readonly url: string) {}

  /**
   * Plays as an identified player from now on. With no token, or one that the server does not know, this opens
   * a new account with `openingBalance`. The caller keeps the token that comes back.
   */
  async signIn(token: string | null, openingBalance: number): Promise<ServedAccount & { token: string }> {
    this.token = token;
    const known = token !== null && (await this.send("GET", "players/me")).status !== 401;
    if (!known) {
      this.token = null;
      this.token = (await this.ask<{ token: string }>("POST", "players", { balance: openingBalance })).token;
    }
    return { ...(await this.ask<ServedAccount>("GET", "players/me")), token: this.token as string };
  }

  async play(game: CatalogueEntry, bet: number, lines: number): Promise<ServedRound> {
    const wager = { game: game.id, game_hash: game.view.game_hash, bet, lines: lines || null };
    const asked = JSON.stringify(wager);
    const key = this.unanswered.get(asked) ?? newKey();
    this.unanswered.set(asked, key);
    const reply = await this.send("POST", "rounds", wager, key);
    this.unanswered.delete(asked);
    return read(reply);
  }

  /** Tops the play money up to `balance`. */
  refill(balance: number): Promise<ServedAccount> {
    return this.ask("POST", "players/me/refill", { balance });
  }

  private async ask<Result>(method: string, path: string, body?: object): Promise<Result> {
    return read(await this.send(method, path, body));
  }

  /** Repeats the request until a whole reply comes. One key covers every try, so the server acts once. */
  private async send(method: string, path: string, body?: object, key = newKey()): Promise<Reply> {
    const headers = new Headers({ "Content-Type": "application/json", "Idempotency-Key": key });
    if (this.token) headers.set("Authorization", `Bearer ${this.token}`);
    const request = { method, headers, body: JSON.stringify(body) };
    for (const delay of RETRY_DELAYS_MS) {
      if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
      const reply = await attempt(`${this.url}/${path}`, request);
      if (reply) return reply;
    }
    throw new RuntimeFailure("serverSilent", { url: this.url });
  }
}

interface Reply {
  status: number;
  body: { detail?: string };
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
  if (body.detail) throw new RefusalError({ message: body.detail, place: null });
  throw new ProtocolError("serverRefused", { status });
}

/** `crypto.randomUUID` is missing on a page served over plain HTTP. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
