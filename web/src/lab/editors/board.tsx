/** The board's size, its paylines, and what happens to it on a spin. */
import type { JSX } from "preact";
import { Icon } from "../../shared/icon";
import { settingReels, settingRows } from "../changes/board";
import { heightsOf, type Rework } from "../changes/work";
import { EditIcon, TextButton } from "../forms/edit-buttons";
import { useForm } from "../forms/form";
import { Card } from "../forms/layout";
import { Section } from "../forms/settings";
import type { GameFile, Path } from "../game-file";
import { child, rootOf } from "../schema/parts";
import { Paylines } from "./paylines";

const SECTIONS = ["row_weights", "cascade", "steps"];
export const BOARD_KEYS = ["rows", "paylines", ...SECTIONS];

export function Board(): JSX.Element {
  const { file, view } = useForm();
  const heights = heightsOf({ file, strips: view.reels });
  return (
    <>
      <Size file={file} heights={heights} />
      <Paylines heights={heights} />
      {SECTIONS.map((key) => (
        <Section key={key} part={child(rootOf(file), key)} />
      ))}
    </>
  );
}

function Size({ file, heights }: { file: GameFile; heights: number[] }): JSX.Element {
  const { path, schema } = child(rootOf(file), "rows");
  const [isByReel, tallest] = [Array.isArray(file.rows), Math.max(...heights)];
  const rows = { path, most: schema.maximum };
  const shape = (
    <TextButton
      label={isByReel ? "One height" : "A height for each reel"}
      path={path}
      rework={settingRows(isByReel ? tallest : heights)}
    />
  );
  return (
    <Card
      title="Size"
      note="A new reel copies the last. Strips, paylines, pays and bonuses all follow."
      actions={shape}
    >
      <div class="fields">
        <Stepper
          label="Reels"
          unit="a reel"
          path={path}
          value={heights.length}
          most={schema.maxItems}
          rework={settingReels}
        />
        {!isByReel && <Stepper label="Rows" unit="a row" value={tallest} rework={settingRows} {...rows} />}
      </div>
      {isByReel && (
        <div class="fields">
          {heights.map((height, reel) => (
            <Stepper
              key={reel}
              label={`Rows on reel ${reel + 1}`}
              unit={`a row on reel ${reel + 1}`}
              value={height}
              rework={(count) => (work) => settingRows(heightsOf(work).with(reel, count))(work)}
              {...rows}
            />
          ))}
        </div>
      )}
    </Card>
  );
}

interface StepperProps {
  label: string;
  unit: string;
  path: Path;
  value: number;
  most?: number;
  rework: (count: number) => Rework;
}

function Stepper({ label, unit, path, value, most, rework }: StepperProps): JSX.Element {
  return (
    <div class="field">
      <span class="note">{label}</span>
      <div class="stepper">
        <EditIcon label={`Remove ${unit}`} disabled={value === 1} path={path} rework={rework(value - 1)}>
          <Icon name="minus" />
        </EditIcon>
        <b>{value}</b>
        <EditIcon label={`Add ${unit}`} disabled={value === most} path={path} rework={rework(value + 1)}>
          <Icon name="plus" />
        </EditIcon>
      </div>
    </div>
  );
}
