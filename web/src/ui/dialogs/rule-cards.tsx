/** What each symbol pays, and one rule with its prizes. */
import type { JSX } from "preact";
import { listOf, paragraphOf } from "../../i18n/lists";
import { messages } from "../../i18n/messages";
import { worded } from "../../i18n/phrases";
import type { Formats } from "../../player/formats";
import type { GameView, PayMode, Quote } from "../../protocol/types";
import { symbolLabel } from "../../skins";
import { SymbolPicture } from "../game-art";
import { Marked } from "../marked";
import { Figure } from "../widgets";

const sayPay = messages<PayMode | "mix" | "bothWays" | "mixBothWays" | "range" | "orMore">("pays", {
  line: "<em>{symbol}</em> on a line",
  ways: "<em>{symbol}</em> for each way",
  consecutive: "<em>{symbol}</em> on adjacent reels",
  scatter: "<em>{symbol}</em> anywhere",
  anywhere: "<em>{symbol}</em> anywhere",
  cluster: "<em>{symbol}</em> in a cluster",
  bothWays: "<em>{symbol}</em> on a line, from either end",
  mix: "Any mix of <em>{symbol}</em> on a line",
  mixBothWays: "Any mix of <em>{symbol}</em> on a line, from either end",
  range: "{from}–{to}",
  orMore: "{from}+",
});

type Pay = Quote["pays"][number];

function captionOf({ mode, symbol, symbols }: Pay, view: GameView): string {
  const names = { symbol: listOf((symbols ?? [symbol]).map((name) => symbolLabel(view, name))) };
  const isBothWays = mode === "line" && view.pays_both_ways;
  if (symbols) return sayPay(isBothWays ? "mixBothWays" : "mix", names);
  return sayPay(isBothWays ? "bothWays" : mode, names);
}

/** A count that pays up to the one before `next`, or with no end. */
function rangeOf(from: number, next: number | undefined): string {
  if (next === undefined) return sayPay("orMore", { from });
  return next === from + 1 ? String(from) : sayPay("range", { from, to: next - 1 });
}

interface CardProps {
  view: GameView;
  formats: Pick<Formats, "money">;
}

export function Paytable({ pays, ...shared }: CardProps & Pick<Quote, "pays">): JSX.Element {
  return (
    <ul class="pays">
      {pays.map((pay) => (
        <PayCard key={pay} pay={pay} {...shared} />
      ))}
    </ul>
  );
}

function PayCard({ pay, view, formats }: CardProps & { pay: Pay }): JSX.Element {
  const bestFirst = pay.amounts.toSorted((one, other) => other.count - one.count);
  const hasRanges = pay.mode === "anywhere" || pay.mode === "cluster";
  return (
    <li data-symbol={pay.symbol}>
      {pay.symbols ? (
        <div class="mix">
          {pay.symbols.map((name) => (
            <SymbolPicture key={name} view={view} name={name} />
          ))}
        </div>
      ) : (
        <SymbolPicture view={view} name={pay.symbol} />
      )}
      <dl class={hasRanges ? "ranges" : ""}>
        {bestFirst.map(({ count, amount }, rank) => (
          <Figure key={count} label={hasRanges ? rangeOf(count, bestFirst[rank - 1]?.count) : count}>
            {formats.money(amount)}
          </Figure>
        ))}
      </dl>
      <p>
        <Marked phrase={captionOf(pay, view)} as="strong" />
      </p>
    </li>
  );
}

export function RuleCard({ rule, view, formats }: CardProps & { rule: Quote["rules"][number] }): JSX.Element {
  return (
    <article class="rule">
      {rule.symbol !== null && <SymbolPicture view={view} name={rule.symbol} />}
      <div>
        <h4>{worded(rule.title_phrase, view)}</h4>
        <p>{paragraphOf(rule.phrases.map((phrase) => worded(phrase, view)))}</p>
        {rule.prizes.length > 0 && (
          <ul class="prizes">
            {rule.prizes.map((prize) => (
              <li key={prize} class={prize.label ? "named" : ""}>
                {prize.phrase && <small>{worded(prize.phrase)} </small>}
                {formats.money(prize.amount)}
              </li>
            ))}
          </ul>
        )}
      </div>
    </article>
  );
}
