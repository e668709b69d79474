/** Stands in for `py-maths rgs`, behind `fetch`: one account, and each idempotency key acted on once. */

import { vi } from "vitest";
import { callMaths, gameText } from "./maths";

export const SERVER_URL = "https://rgs.example.com";

export function fakeGameServer() {
  const server = { balance: null, records: [], keys: [], repliesToLose: 0 };
  const replies = new Map();

  function act(path, token, body) {
    if (path === "players") {
      server.balance = body.balance;
      return [201, { token: "key" }];
    }
    if (token && token !== "Bearer key") return [401, { detail: "Unknown token." }];
    if (path === "players/me/refill") server.balance = body.balance;
    if (path !== "rounds") return [200, { balance: server.balance }];
    if (token && body.bet > server.balance) return [402, { detail: "The balance is too low." }];
    const seed = String(server.records.length);
    const record = callMaths("play", { game: gameText(body.game), bet: body.bet, seed });
    server.records.push(record);
    if (token) server.balance += record.win - record.bet;
    return [201, { record, balance: token ? server.balance : null }];
  }

  vi.stubGlobal("fetch", async (url, { headers, body }) => {
    const key = headers.get("Idempotency-Key");
    server.keys.push(key);
    const path = url.slice(SERVER_URL.length + 1);
    if (!replies.has(key))
      replies.set(key, act(path, headers.get("Authorization"), body && JSON.parse(body)));
    if (server.repliesToLose-- > 0) throw new TypeError("Failed to fetch");
    const [status, reply] = replies.get(key);
    return { status, json: async () => reply };
  });
  return server;
}
