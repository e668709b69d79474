/** Every payline in small, and the chosen one on a grid to draw on. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { filledTo } from "../changes/paylines";
import { heightsOf, type Rework } from "../changes/work";
import { AddButton, MoveButtons, RemovePart } from "../forms/edit-buttons";
import { useForm } from "../forms/form";
import { Card } from "../forms/layout";
import { setAt, UnusableEntry } from "../game-file";
import { child, type Part, partAt } from "../schema/parts";
import { Button } from "../view/buttons";
import { useLab } from "../view/lab-context";

const PATH = ["paylines"];

export function Paylines({ heights }: { heights: number[] }): JSX.Element {
  const { file, reworker } = useForm();
  const [lines, list] = [file.paylines ?? [], partAt(file, PATH)];
  const [wanted, choose] = useState(0);
  const chosen = Math.min(wanted, lines.length - 1);
  const fill = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const count = Number(new FormData(event.currentTarget).get("count"));
    reworker.ask(`Fill to ${count}`, PATH, filling(count));
  };
  const note =
    lines.length > 0
      ? "Choose a line, then click its cell on each reel. To play fewer lines is to play the first ones."
      : "This game has none.";
  return (
    <Card title="Paylines" note={note}>
      {lines.length > 0 && (
        <>
          <LineGrid
            line={child(list, chosen)}
            lines={lines}
            heights={heights}
            onMove={(by) => choose(chosen + by)}
          />
          <div class="lines">
            {lines.map((line, index) => (
              <Button
                key={index}
                aria-label={`Line ${index + 1}`}
                aria-pressed={index === chosen}
                onClick={() => choose(index)}
              >
                <Sketch line={line} heights={heights} />
                {index + 1}
              </Button>
            ))}
          </div>
        </>
      )}
      <form class="controls fill" onSubmit={fill}>
        <AddButton
          label="Add a line"
          path={PATH}
          rework={(work) => filling((work.file.paylines?.length ?? 0) + 1)(work)}
          onDone={() => choose(lines.length)}
        />
        <label>
          Lines
          <input
            key={lines.length}
            name="count"
            type="number"
            required
            min={0}
            max={list.schema.maxItems}
            defaultValue={`${lines.length || 20}`}
          />
        </label>
        <button type="submit">Fill</button>
      </form>
    </Card>
  );
}

function filling(count: number): Rework {
  return (work) => {
    const lines = filledTo(work.file.paylines ?? [], count, heightsOf(work));
    if (lines.length < count)
      throw new UnusableEntry(`This board has room for only ${lines.length} different lines.`);
    setAt(work.file, PATH, count > 0 ? lines : undefined);
  };
}

interface LineProps {
  line: number[];
  heights: number[];
}

/** The middle of a cell, in cells from the board's corner. Shorter reels are centred. */
function centreOf(reel: number, row: number, heights: number[]): [number, number] {
  return [reel + 0.5, row + 0.5 + (Math.max(...heights) - (heights[reel] ?? 0)) / 2];
}

/** There may be hundreds, so each is drawn again only when it changes. */
function Sketch({ line, heights }: LineProps): JSX.Element {
  return useMemo(() => {
    const square = (reel: number, row: number): string =>
      `M${centreOf(reel, row, heights)}m-.43-.43h.86v.86h-.86z`;
    const cells = heights.flatMap((height, reel) =>
      Array.from({ length: height }, (_, row) => square(reel, row)),
    );
    return (
      <svg viewBox={`0 0 ${heights.length} ${Math.max(...heights)}`} aria-hidden="true">
        <path class="cells" d={cells.join("")} />
        <path class="taken" d={line.map((row, reel) => square(reel, row)).join("")} />
        <polyline points={line.map((row, reel) => centreOf(reel, row, heights)).join(" ")} />
      </svg>
    );
  }, [`${line}`, `${heights}`]);
}

interface LineGridProps {
  line: Part<number[]>;
  lines: number[][];
  heights: number[];
  onMove: (by: number) => void;
}

function LineGrid({ line, lines, heights, onMove }: LineGridProps): JSX.Element {
  const { draft } = useLab();
  const [rows, number] = [line.value ?? [], Number(line.key) + 1];
  const twin = lines.findIndex((other, index) => index !== line.key && `${other}` === `${rows}`);
  return (
    <div class="line-editor">
      <div class="line-grid" style={{ "--across": heights.length, "--down": Math.max(...heights) }}>
        <Sketch line={rows} heights={heights} />
        {heights.map((height, reel) => (
          <div key={reel}>
            {Array.from({ length: height }, (_, row) => (
              <Button
                key={row}
                aria-label={`Line ${number}, reel ${reel + 1}, row ${row + 1}`}
                aria-pressed={rows[reel] === row}
                onClick={() =>
                  rows[reel] === row || draft.change((file) => setAt(file, [...line.path, reel], row))
                }
              />
            ))}
          </div>
        ))}
      </div>
      <div>
        <h4>{`Line ${number} of ${lines.length}`}</h4>
        <div class="actions">
          <MoveButtons part={line} name={`line ${number}`} onMove={onMove} />
          <RemovePart part={line} name={`line ${number}`} />
        </div>
        {twin >= 0 && <p class="note twin">{`It is the same as line ${twin + 1}.`}</p>}
      </div>
    </div>
  );
}
