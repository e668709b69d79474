/** The rules and the paytable, as the maths words and prices them at the stake of the moment they are opened. */
import { useAsyncComputed } from "@preact/signals";
import type { JSX } from "preact";
import { paragraphOf } from "../../i18n/lists";
import { messages } from "../../i18n/messages";
import { taglineOf } from "../../i18n/names";
import { worded } from "../../i18n/phrases";
import type { Player } from "../../player/player";
import { wordingOf } from "../../player/problems";
import { isBarred, offeredIn, priceIn, type Stake } from "../../player/stakes";
import type { PlayerCalls, Return } from "../../protocol/calls";
import type { CatalogueEntry, ModeView } from "../../protocol/types";
import { titleOf } from "../../skins";
import { Figure, Section } from "../widgets";
import { sayVolatility } from "./lobby";
import { MarketNote } from "./market";
import { Paylines } from "./paylines";
import { Paytable, RuleCard } from "./rule-cards";

const say = messages("rules", {
  rtp: "RTP",
  exact: "{rtp} by exact calculation",
  simulated: "by simulation",
  unavailable: "unavailable",
  buyRtp: "RTP, buying {mode} for {price}",
  anteRtp: "RTP, {mode} at {price}",
  maxWin: "Max win",
  timesBet: "{times, number}× the bet",
  bet: "Prizes at a bet of",
  volatility: "Volatility",
  reels: "Reels",
  pricing: "Pricing this bet…",
  paytable: "Paytable",
  bonusPaytable: "Paytable for {bonus}",
  multiplierIncluded: "These amounts include any multiplier that the bonus has.",
  rules: "Rules",
  lines: "Lines",
  controls: "Controls",
  spinKey: "Space spins.",
  skipKey: "Space spins, and skips ahead.",
  betKeys: "↑ and ↓ change the bet.",
  turboAndMuteKeys: "T is turbo, and M is mute.",
  muteKey: "M is mute.",
  playMoney:
    "This game is for play money: nothing can be won or bought. Its strips and odds are open to view.",
});

/** A very large game can take this long to price in the browser. */
const PRICING_MS = 120_000;

type Parts = Pick<Player, "cabinet" | "maths" | "formats" | "parameters">;
type Returns = ReturnType<PlayerCalls["rtp"]>;
type Priced = Parts & { game: CatalogueEntry; stake: Stake };

export function Rules(parts: Parts): JSX.Element {
  // In the lab the game changes behind them.
  const [game, stake] = [parts.cabinet.game.value, parts.cabinet.stake.peek()];
  const { view } = game;
  const { skip, turbo } = parts.parameters.market.allows;
  const keys = [
    say(skip ? "skipKey" : "spinKey"),
    say("betKeys"),
    say(turbo ? "turboAndMuteKeys" : "muteKey"),
  ];
  return (
    <>
      <div>
        <p class="lead">
          <strong>{titleOf(view)}</strong> {taglineOf(view)}
        </p>
        <Figures key={game} {...parts} game={game} stake={stake} />
      </div>
      <div>
        <Prizes key={game} {...parts} game={game} stake={stake} />
      </div>
      <Section title={say("controls")}>
        <p>{paragraphOf(keys)}</p>
        <p>{say("playMoney")}</p>
        <MarketNote {...parts} />
      </Section>
    </>
  );
}

/** The catalogue has the returns of a shipped game on all its lines. */
function returnsOf(
  { text, summary, view }: CatalogueEntry,
  lines: number,
  maths: Parts["maths"],
): Returns | Promise<Returns> {
  if (!summary || lines !== view.quote.lines)
    return maths.call("rtp", { game: text, lines: lines || undefined }, { timeoutMs: PRICING_MS });
  const exact = summary.is_exact;
  const modes = view.modes.map(({ name }) => [name, { rtp: summary.mode_rtps[name], exact }]);
  return { rtp: summary.rtp, exact, modes: Object.fromEntries(modes) };
}

function Rtp({ of, formats }: Pick<Parts, "formats"> & { of: Return }): JSX.Element {
  return (
    <>
      {formats.percent(of.rtp)}{" "}
      <small>{say(of.exact ? "exact" : "simulated", { rtp: formats.percent(of.rtp, 6) })}</small>
    </>
  );
}

function Figures({ game, stake: { bet, lines }, maths, formats, parameters }: Priced): JSX.Element {
  const { view, summary } = game;
  const returns = useAsyncComputed(() => returnsOf(game, lines, maths), { throwOnError: false });
  const shown = (figure: Return | undefined): JSX.Element | string => {
    if (figure) return <Rtp of={figure} formats={formats} />;
    return returns.failed.value ? say("unavailable") : "…";
  };
  const modeLabel = (mode: ModeView): string => {
    const price = priceIn(mode, bet);
    const values = {
      mode: worded(mode.phrase),
      price: price === null ? `${worded(mode.cost)}×` : formats.money(price),
    };
    return say(mode.bonus === null ? "anteRtp" : "buyRtp", values);
  };
  return (
    <dl class="figures">
      <Figure label={say("rtp")}>
        <span data-figure="rtp">{shown(returns.value)}</span>
      </Figure>
      {offeredIn(parameters.market, view).modes.map((mode) => (
        <Figure key={mode.name} label={modeLabel(mode)}>
          <span data-mode={mode.name}>{shown(returns.value?.modes[mode.name])}</span>
        </Figure>
      ))}
      {view.max_win !== null && (
        <Figure label={say("maxWin")}>{say("timesBet", { times: view.max_win })}</Figure>
      )}
      <Figure label={say("bet")}>{formats.money(bet)}</Figure>
      <Figure label={say(summary ? "volatility" : "reels")}>
        {summary ? sayVolatility(summary.volatility) : view.rows.length}
      </Figure>
    </dl>
  );
}

function Prizes({ game, stake, cabinet, formats, parameters }: Priced): JSX.Element {
  const quote = useAsyncComputed(() => cabinet.quote(game, stake), { throwOnError: false });
  if (quote.failed.value) return <p class="caution">{wordingOf(quote.error.value)}</p>;
  if (!quote.value) return <p class="lead">{say("pricing")}</p>;
  const { pays, lines } = quote.value;
  const rules = quote.value.rules.filter(({ mode }) => !isBarred(parameters.market, game.view, mode));
  const repriced = rules.filter((rule) => rule.pays.length > 0);
  return (
    <>
      <Section title={say("paytable")}>
        <Paytable pays={pays} view={game.view} formats={formats} />
      </Section>
      {repriced.map((rule) => (
        <Section key={rule} title={say("bonusPaytable", { bonus: worded(rule.title_phrase) })}>
          <p>{say("multiplierIncluded")}</p>
          <Paytable pays={rule.pays} view={game.view} formats={formats} />
        </Section>
      ))}
      <Section title={say("rules")}>
        {rules.map((rule) => (
          <RuleCard key={rule} rule={rule} view={game.view} formats={formats} />
        ))}
      </Section>
      {lines > 0 && (
        <Section title={say("lines")}>
          <Paylines view={game.view} played={lines} />
        </Section>
      )}
    </>
  );
}
