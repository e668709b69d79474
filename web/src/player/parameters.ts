/** The page's URL parameters. A bad value is reported, and its default takes its place. */
import type { Speed } from "../stage/api";

export const DEFAULT_BALANCE = 100_000;

export interface Parameters {
  game?: string;
  seed?: string;
  bet?: number;
  lines?: number;
  scenario?: string;
  player?: string;
  locale?: string;
  currency: string;
  balance: number;
  speed: Speed;
  embed: boolean;
  attract: boolean;
}

const SPEEDS: Speed[] = ["normal", "turbo", "instant"];
const MAX_NAME_LENGTH = 100;

export function readParameters(search: string, warn: (message: string) => void): Parameters {
  const query = new URLSearchParams(search);

  function read<Value>(name: string, parse: (text: string) => Value | undefined, rule: string) {
    const text = query.get(name);
    if (!text) return undefined;
    const value = parse(text);
    if (value === undefined) warn(ignored(name, text, `it must be ${rule}`));
    return value;
  }
  const flag = (name: string) => !["0", "false", null].includes(query.get(name));
  const money = "a whole number of minor units, such as 100, of at most 12 digits";
  const short = `at most ${MAX_NAME_LENGTH} characters`;

  return {
    game: query.get("game") || undefined,
    seed: read("seed", parseSeed, "a whole number, 0 or more"),
    bet: read("bet", parseWhole, money),
    lines: read("lines", parseWhole, "a whole number"),
    scenario: query.get("scenario") || undefined,
    player: read("player", (text) => (text.length <= MAX_NAME_LENGTH ? text : undefined), short),
    locale: read("locale", parseLocale, "a language tag, such as de-DE"),
    currency: read("currency", parseCurrency, "a three-letter code, such as EUR") ?? "USD",
    balance: read("balance", parseWhole, money) ?? DEFAULT_BALANCE,
    speed:
      read("speed", (text) => SPEEDS.find((speed) => speed === text), "normal, turbo or instant") ?? "normal",
    embed: flag("embed"),
    attract: flag("attract"),
  };
}

export function ignored(name: string, value: string | number, reason: string): string {
  return `The address has ${name}=${excerpt(String(value))}, which was ignored: ${reason}.`;
}

/** Keeps a stranger's text from filling the screen. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

function parseSeed(text: string): string | undefined {
  return /^\d{1,1000}$/.test(text) ? text : undefined;
}

function parseWhole(text: string): number | undefined {
  return /^\d{1,12}$/.test(text) ? Number(text) : undefined;
}

function parseCurrency(text: string): string | undefined {
  return /^[a-z]{3}$/i.test(text) ? text.toUpperCase() : undefined;
}

function parseLocale(text: string): string | undefined {
  try {
    return Intl.NumberFormat.supportedLocalesOf(text)[0];
  } catch {
    return undefined;
  }
}
