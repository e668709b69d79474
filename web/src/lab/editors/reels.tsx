/** Symbol counts and strips, for the base game, or a bonus or mode with reels of its own. */
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { addingKey, removingPart } from "../changes/entries";
import {
  countOf,
  fixStrips,
  keepOnlyCounts,
  laidOutCountPath,
  MOST_STOPS,
  type ReelSet,
  reelSetOf,
  setCount,
  setStop,
  stripOwners,
} from "../changes/strips";
import type { Rework } from "../changes/work";
import { useForm } from "../forms/form";
import { Checkbox, NumberInput, Options } from "../forms/inputs";
import { Card, Grid, Row } from "../forms/layout";
import { Paste } from "../forms/paste";
import { NamedPicture, Picture } from "../forms/pictures";
import { type Path, valueAt } from "../game-file";
import { child, type Part, properties, rootOf } from "../schema/parts";
import { itemOf } from "../schema/words";
import { Button } from "../view/buttons";
import { useLab } from "../view/lab-context";

export const REELS_KEYS = ["reels", "reel_weights", "reel_counts"];
const EXAMPLE = "Reel 1\tReel 2\tReel 3\nWild\tAce\tKing\nAce\tKing\tTen";
/** Each stop lists every symbol, so a page holds fewer stops when there are many. */
const MOST_OPTIONS_A_PAGE = 4000;

/** What the user has asked to see, which the game in hand may not have. */
export interface ReelsPlace {
  /** The game, or a bonus or a mode. */
  owner: Path;
  page: number;
}

export function Reels({ place }: { place: Signal<ReelsPlace> }): JSX.Element {
  const { file, view } = useForm();
  const owners = stripOwners(file).filter((each) => REELS_KEYS.some((key) => child(each, key).value));
  const owner = owners.find(({ path }) => `${path}` === `${place.value.owner}`) ?? rootOf(file);
  const set = reelSetOf(file, owner.path, view.reels);
  const bonus = owner.parent?.hints.defines === "bonus" ? `${owner.key}` : null;
  const { bonusOnShow, lanes } = useLab();
  useLayoutEffect(() => {
    bonusOnShow.value = bonus;
    return () => {
      bonusOnShow.value = null;
    };
  }, [bonusOnShow, bonus]);
  const goTo = (changes: Partial<ReelsPlace>): void => {
    place.value = { ...place.value, ...changes };
  };
  const read = async (game: string, cells: string) => ({
    text: await lanes.quick.call("with_pasted_strips", { game, cells, owner: owner.path }),
    notes: [`${nameOf(owner)} now has the pasted strips.`],
  });
  const weights = properties(owner).find(({ hints }) => hints.control === "stop weights");
  return (
    <>
      {owners.length > 1 && (
        <div class="controls">
          {owners.map((each) => (
            <Button
              key={`${each.path}`}
              aria-pressed={each.key === owner.key && each.parent?.key === owner.parent?.key}
              onClick={() => goTo({ owner: each.path })}
            >
              {nameOf(each)}
            </Button>
          ))}
        </div>
      )}
      <Card title="Symbol counts" note={countsNote(set, owner)}>
        <Counts set={set} />
        <Paste what="strips" example={EXAMPLE} read={read} />
      </Card>
      <Card title="Strips" note="Choose a stop to change it.">
        <div class="switches">
          {!owner.parent && (
            <Checkbox
              label="Lay the strips out from the counts"
              path={["reel_counts"]}
              value={set.isLaidOut}
              rework={layingOut}
            />
          )}
          {weights && (
            <Checkbox
              label="Give each stop a weight"
              path={weights.path}
              value={weights.value !== undefined}
              rework={(isOn) => (isOn ? addingKey(weights.path) : removingPart(weights))}
            />
          )}
        </div>
        <Strips
          set={set}
          weights={weights?.value ? weights.path : null}
          wantedPage={place.value.page}
          onTurn={(page) => goTo({ page })}
        />
      </Card>
    </>
  );
}

function nameOf({ parent, key }: Part): string {
  return parent ? `${itemOf(parent)}: ${key}` : "Base game";
}

function countsNote(set: ReelSet, owner: Part): string {
  if (set.owner.length < owner.path.length)
    return "These are the base strips. Only their weights are this mode's own.";
  if (set.isLaidOut) return "The strips are laid out from these counts.";
  return "A new stop goes in the symbol's widest gap. Stacks are the last stops to be removed.";
}

function layingOut(isOn: boolean): Rework {
  return ({ file, strips }) => (isOn ? keepOnlyCounts(file) : fixStrips(file, strips));
}

function reelNames({ strips }: ReelSet): string[] {
  return strips.map((_, reel) => `Reel ${reel + 1}`);
}

function Counts({ set }: { set: ReelSet }): JSX.Element {
  const { symbols } = useForm();
  return (
    <Grid label="Symbol counts" headers={["Symbol", ...reelNames(set)]} look="totalled">
      {symbols.map((symbol) => (
        <Row key={symbol}>
          <NamedPicture symbol={symbol} />
          {set.strips.map((_, reel) => (
            <Count key={reel} set={set} reel={reel} symbol={symbol} />
          ))}
        </Row>
      ))}
      <Row>Stops{set.strips.map((strip) => strip.length)}</Row>
    </Grid>
  );
}

interface CellProps {
  set: ReelSet;
  reel: number;
}

function Count({ set, reel, symbol }: CellProps & { symbol: string }): JSX.Element {
  const { file } = useForm();
  const path = set.isLaidOut ? laidOutCountPath(file, reel, symbol) : [...set.owner, "reels", reel];
  const count = set.isLaidOut ? valueAt<number>(file, path) : countOf(set.strips[reel] ?? [], symbol);
  return (
    <NumberInput
      label={`${symbol} count on reel ${reel + 1}`}
      path={path}
      max={MOST_STOPS}
      value={count ?? 0}
      write={(edited, typed) => setCount(edited, set, reel, symbol, typed)}
    />
  );
}

interface StripsProps {
  set: ReelSet;
  /** Where the stops' weights are, if they have any. */
  weights: Path | null;
  wantedPage: number;
  onTurn: (page: number) => void;
}

function Strips({ set, weights, wantedPage, onTurn }: StripsProps): JSX.Element {
  const { symbols } = useForm();
  const longest = Math.max(...set.strips.map((strip) => strip.length));
  const pageSize = Math.ceil(MOST_OPTIONS_A_PAGE / (set.strips.length * Math.max(10, symbols.length)));
  const pages = Math.ceil(longest / pageSize);
  const page = Math.max(0, Math.min(wantedPage, pages - 1));
  const first = page * pageSize;
  const stops = Array.from({ length: Math.min(pageSize, longest - first) }, (_, index) => first + index);
  return (
    <>
      {pages > 1 && (
        <div class="controls">
          <Button disabled={page === 0} onClick={() => onTurn(page - 1)}>
            Earlier stops
          </Button>
          <Button disabled={page === pages - 1} onClick={() => onTurn(page + 1)}>
            Later stops
          </Button>
          <span class="note">{`Page ${page + 1} of ${pages}`}</span>
        </div>
      )}
      <Grid label="Strips" headers={["Stop", ...reelNames(set)]} look="strips">
        {stops.map((stop) => (
          <Row key={stop}>
            {stop + 1}
            {set.strips.map((_, reel) => (
              <StopCell key={reel} set={set} reel={reel} stop={stop} weights={weights} />
            ))}
          </Row>
        ))}
      </Grid>
    </>
  );
}

function StopCell({
  set,
  reel,
  stop,
  weights,
}: CellProps & { stop: number; weights: Path | null }): JSX.Element | null {
  const [{ symbolOptions, isViewCurrent }, { draft }] = [useForm(), useLab()];
  const symbol = set.strips[reel]?.[stop];
  if (symbol === undefined) return null;
  const label = `Reel ${reel + 1}, stop ${stop + 1}`;
  return (
    <div class="stop">
      <Picture symbol={symbol} />
      <select
        aria-label={label}
        // Strips laid out from older counts must not take the place of the counts in the draft.
        disabled={set.isLaidOut && !isViewCurrent}
        value={symbol}
        onChange={({ currentTarget: { value } }) =>
          draft.change((file) => setStop(file, set, reel, stop, value))
        }
      >
        <Options options={symbolOptions} />
      </select>
      {weights && <NumberInput label={`${label}: weight`} path={[...weights, reel, stop]} />}
    </div>
  );
}
