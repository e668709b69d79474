/** A small diagram of each payline. */
import type { JSX } from "preact";
import { messages } from "../../i18n/messages";
import type { GameView } from "../../protocol/types";

const say = messages("paylines", {
  played: "Line {number}: rows {rows}",
  notPlayed: "Line {number}: rows {rows}; not played",
});

export function Paylines({ view, played }: { view: GameView; played: number }): JSX.Element {
  const diagrams = view.paylines.map((path, index) => {
    const number = index + 1;
    const rows = path.map((row) => row + 1).join(", ");
    const label = say(number <= played ? "played" : "notPlayed", { number, rows });
    return (
      <li key={number} class={number <= played ? "" : "off"}>
        <Diagram heights={view.rows} path={path} label={label} />
        {number}
      </li>
    );
  });
  return <ol class="paylines">{diagrams}</ol>;
}

/** One unit a cell. A short reel is centred, as on the stage. */
function Diagram({
  heights,
  path,
  label,
}: {
  heights: number[];
  path: number[];
  label: string;
}): JSX.Element {
  const tallest = Math.max(...heights);
  const top = (col: number, row: number): number => row + (tallest - (heights[col] ?? 0)) / 2;
  const cells = heights.flatMap((height, col) =>
    Array.from({ length: height }, (_, row) => {
      const box = { x: col + 0.07, y: top(col, row) + 0.07, width: 0.86, height: 0.86, rx: 0.16 };
      return <rect key={`${col} ${row}`} {...box} class={path[col] === row ? "on" : undefined} />;
    }),
  );
  return (
    <svg viewBox={`0 0 ${heights.length} ${tallest}`} role="img" aria-label={label}>
      {cells}
      <polyline points={path.map((row, col) => `${col + 0.5},${top(col, row) + 0.5}`).join(" ")} />
    </svg>
  );
}
