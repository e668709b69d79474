/** The rules and the paytable, as the maths words and prices them at the present stake. */

import type { Formats } from "../../player/formats";
import type { Player } from "../../player/player";
import type { GameView, Quote } from "../../protocol/game";
import type { PayMode } from "../../protocol/record";
import { h, messageOf, svg } from "../../shared/dom";
import { symbolLabel, titleOf } from "../../skins";
import { symbolPicture } from "../game-art";
import { KEYS } from "../keyboard";
import { figures, section } from "../widgets";
import { openDialog } from "./dialog";

/** A very large game can take this long to price in the browser. */
const PRICING_MS = 120_000;

const MODES: Record<PayMode, string> = {
  line: "on a line",
  ways: "for each way",
  consecutive: "on adjacent reels",
  scatter: "anywhere",
};

export async function openRules(player: Player): Promise<void> {
  const { store, cabinet, formats } = player;
  const { view } = store.state.game;
  const prizes = h("div", {}, h("p", { class: "lead" }, "Pricing this bet…"));
  const about =
    "This game is for play money: nothing can be won or bought. Its strips and odds are open to view.";
  openDialog(
    "Rules and paytable",
    "wide",
    overview(player),
    prizes,
    section("Controls", h("p", {}, KEYS), h("p", {}, about)),
  );
  try {
    const quote = await cabinet.quote();
    prizes.replaceChildren(
      section(
        "Paytable",
        h("ul", { class: "pays" }, ...quote.pays.map((pay) => payCard(view, pay, formats))),
      ),
      section("Rules", ...quote.rules.map((rule) => ruleCard(view, rule, formats))),
      quote.lines > 0 ? section("Lines", paylines(view, quote.lines)) : "",
    );
  } catch (error) {
    prizes.replaceChildren(h("p", { class: "caution" }, messageOf(error)));
  }
}

function overview(player: Player): HTMLElement {
  const { game, bet } = player.store.state;
  const rtp = h("span", { "data-figure": "rtp" }, "…");
  describeRtp(player).then(
    ([figure, method]) => rtp.replaceChildren(figure, " ", h("small", {}, method)),
    () => rtp.replaceChildren("unavailable"),
  );
  return h(
    "div",
    {},
    h("p", { class: "lead" }, h("strong", {}, titleOf(game.view)), " ", game.view.theme.tagline),
    figures([
      ["RTP", rtp],
      ["Prizes at a bet of", player.formats.money(bet)],
      game.summary ? ["Volatility", game.summary.volatility] : ["Reels", String(game.view.rows.length)],
    ]),
  );
}

async function describeRtp({ store, maths, formats }: Player): Promise<[figure: string, method: string]> {
  const { game, lines } = store.state;
  const { rtp, exact } =
    game.summary && lines === game.view.quote.lines
      ? { rtp: game.summary.rtp, exact: true }
      : await maths.call("rtp", { game: game.text, lines: lines || undefined }, { timeoutMs: PRICING_MS });
  const method = exact ? `${formats.percent(rtp, 6)} by exact calculation` : "by simulation";
  return [formats.percent(rtp), method];
}

function payCard(view: GameView, { symbol, mode, amounts }: Quote["pays"][number], formats: Formats) {
  const rows = amounts
    .toSorted((one, other) => other.count - one.count)
    .map(({ count, amount }) => h("div", {}, h("dt", {}, String(count)), h("dd", {}, formats.money(amount))));
  return h(
    "li",
    { "data-symbol": symbol },
    symbolPicture(view, symbol),
    h("dl", {}, ...rows),
    h("p", {}, h("strong", {}, symbolLabel(view, symbol)), ` ${MODES[mode]}`),
  );
}

function ruleCard(view: GameView, rule: Quote["rules"][number], formats: Formats): HTMLElement {
  const prizes = rule.prizes.map(({ label, amount }) =>
    h("li", { class: label ? "named" : "" }, label && h("small", {}, `${label} `), formats.money(amount)),
  );
  return h(
    "article",
    { class: "rule" },
    rule.symbol !== null && symbolPicture(view, rule.symbol),
    h(
      "div",
      {},
      h("h4", {}, rule.title),
      h("p", {}, rule.sentences.join(" ")),
      prizes.length > 0 && h("ul", { class: "prizes" }, ...prizes),
    ),
  );
}

function paylines(view: GameView, played: number): HTMLElement {
  const diagrams = view.paylines.map((path, index) => {
    const isPlayed = index < played;
    const label = `Line ${index + 1}: rows ${path.map((row) => row + 1).join(", ")}${isPlayed ? "" : "; not played"}`;
    return h("li", { class: isPlayed ? "" : "off" }, lineDiagram(view.rows, path, label), String(index + 1));
  });
  return h("ol", { class: "paylines" }, ...diagrams);
}

/** One unit a cell. A short reel is centred, as on the stage. */
function lineDiagram(rows: number[], path: number[], label: string): SVGElement {
  const tallest = Math.max(...rows);
  const top = (col: number, row: number) => row + (tallest - (rows[col] ?? 0)) / 2;
  const cells = rows.flatMap((height, col) =>
    Array.from({ length: height }, (_, row) => {
      const box = { x: col + 0.07, y: top(col, row) + 0.07, width: 0.86, height: 0.86, rx: 0.16 };
      return svg("rect", { ...box, class: path[col] === row ? "on" : undefined });
    }),
  );
  const points = path.map((row, col) => `${col + 0.5},${top(col, row) + 0.5}`).join(" ");
  const frame = { viewBox: `0 0 ${rows.length} ${tallest}`, role: "img", "aria-label": label };
  return svg("svg", frame, ...cells, svg("polyline", { points }));
}
