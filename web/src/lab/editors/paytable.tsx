/** The paytable, and the rules by which wins are paid. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PayMode } from "../../protocol/types";
import { addingEntry } from "../changes/entries";
import { AREA_MODES, addMix, addPay, setUsualMode, usualMode } from "../changes/pays";
import { heightsOf } from "../changes/work";
import { under } from "../forms/arrangement";
import { AddButton, RemoveButton } from "../forms/edit-buttons";
import { type Option, useForm } from "../forms/form";
import { NumberInput, Select } from "../forms/inputs";
import { Captioned, Card, Grid, Row } from "../forms/layout";
import { Paste } from "../forms/paste";
import { NamedPicture } from "../forms/pictures";
import { optionsOf } from "../forms/scalars";
import { Section, Settings } from "../forms/settings";
import { AddChoice } from "../forms/tables";
import { type CountedPay, removing } from "../game-file";
import { child, children, type Part, partAt, properties, rootOf } from "../schema/parts";
import { useLab } from "../view/lab-context";

const RULES = ["credits", "direction", "wild_multipliers", "scatters_counted"];
export const PAYTABLE_KEYS = ["pays", ...RULES];
const IN_GRID = ["symbol", "mode", "pay"];
const NOTE =
  "Scatter and consecutive pays are in total bets, the others in credits. A blank pays as the count before it.";
const EXAMPLE = "Symbol\t3\t4\t5\nWild\t50\t200\t1,000\nAce\t10\t25\t100";
const COLLECT = { title: "Cash collect", start: { symbol: "@Wild", mode: "collect", of: "@valued" } };

export function Paytable(): JSX.Element {
  const { file, symbols, symbolOptions } = useForm();
  const { lanes } = useLab();
  const [game, pays] = [rootOf(file), partAt(file, ["pays"])];
  const entries = children<CountedPay>(pays);
  const [counted, collects] = [
    entries.filter(({ value }) => value?.pay),
    entries.filter(({ value }) => !value?.pay),
  ];
  const modes = useModes().filter(([mode]) => mode !== "scatter");
  const valued = symbols
    .map((symbol) => partAt(file, ["symbols", symbol, "values"]))
    .filter(({ value }) => value);
  const read = async (text: string, cells: string) => {
    const { game: changed, symbols: count } = await lanes.quick.call("with_pasted_pays", {
      game: text,
      cells,
    });
    return {
      text: changed,
      notes: [`The pays of ${count} ${count === 1 ? "symbol were" : "symbols were"} pasted.`],
    };
  };
  return (
    <>
      <Card title="Paytable" note={NOTE}>
        <Pays entries={counted} />
        <div class="adders">
          <AddChoice
            part={pays}
            label="Add a pay"
            options={symbolOptions}
            rework={(symbol) => (work) => addPay(work, symbol)}
          />
          <AddButton label="Add a mix" path={pays.path} rework={addMix} />
          <AddButton label="Add a cash collect" path={pays.path} rework={addingEntry(pays.path, COLLECT)} />
        </div>
        <Paste what="a paytable" example={EXAMPLE} read={read} />
        {counted.map((entry) => (
          <MoreOfPay key={entry.key} entry={entry} />
        ))}
      </Card>
      {collects.length > 0 && (
        <Card title="Cash collect" note="Each collector in view wins the values of all the coins in view.">
          {collects.map((entry) => (
            <Collect key={entry.key} entry={entry} />
          ))}
        </Card>
      )}
      {valued.map((values) => {
        const symbol = `${values.path[1]}`;
        return <Section key={symbol} part={values} title={`Values of ${symbol}`} naming={under(symbol)} />;
      })}
      <Card title="How wins pay">
        <Settings part={game} only={RULES}>
          <Captioned isWide help="It changes every pay of the usual mode. Paylines come or go with it.">
            <Select
              label="Symbols pay by"
              path={pays.path}
              value={usualMode(file)}
              options={modes}
              rework={(mode) => (work) => setUsualMode(work, mode as PayMode)}
            />
          </Captioned>
        </Settings>
      </Card>
    </>
  );
}

/** Those that have amounts. */
function useModes(): Option[] {
  const form = useForm();
  const mode = partAt(form.file, ["pays", form.file.pays.length, "mode"]);
  return (optionsOf(mode, form) ?? []).filter(([name]) => name !== "collect");
}

function nameOf({ value }: Part<CountedPay>): string {
  return value?.symbol ?? `Any of ${value?.symbols?.join(", ")}`;
}

function Pays({ entries }: { entries: Part<CountedPay>[] }): JSX.Element {
  const [{ file, view }, modes] = [useForm(), useModes()];
  // A column stays while the tab is on show, though its last pay is emptied.
  const [kept, keep] = useState(new Set<number>());
  for (const { value } of entries) for (const count of Object.keys(value?.pay ?? {})) kept.add(Number(count));
  const reels = heightsOf({ file, strips: view.reels }).length;
  const usual = AREA_MODES.includes(usualMode(file))
    ? []
    : Array.from({ length: reels - 1 }, (_, index) => index + 2);
  const counts = [...new Set([...usual, ...kept])].sort((a, b) => a - b);
  const addCount = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.value && input.reportValidity()) keep(new Set([...kept, input.valueAsNumber]));
    if (input.checkValidity()) input.value = "";
  };
  const newCount = (
    <input
      type="number"
      class="new-count"
      min={1}
      max={999}
      aria-label="Add a count"
      title="Add a column: type its count"
      placeholder="+"
      onChange={addCount}
    />
  );
  return (
    <Grid
      label="Paytable"
      headers={["Symbol", ...counts.map((count) => `× ${count}`), "Mode"]}
      corner={newCount}
    >
      {entries.map((entry) => {
        const [{ key, path, value }, name] = [entry, nameOf(entry)];
        return (
          <Row key={key}>
            {value?.symbol === undefined ? (
              <span class="mix">{name}</span>
            ) : (
              <NamedPicture symbol={value.symbol} />
            )}
            {counts.map((count) => (
              <NumberInput
                key={count}
                label={`${name} pay for ${count}`}
                path={[...path, "pay", `${count}`]}
                unset="–"
              />
            ))}
            <Select label={`${name} pay mode`} path={[...path, "mode"]} options={modes} />
            <RemoveButton label={`Remove the pay for ${name}`} change={removing(path)} />
          </Row>
        );
      })}
    </Grid>
  );
}

/** The keys of a pay that the grid has no column for, such as the symbols of a mix. */
function MoreOfPay({ entry }: { entry: Part<CountedPay> }): JSX.Element | null {
  const except = entry.value?.symbols ? IN_GRID : [...IN_GRID, "symbols"];
  if (properties(entry).every(({ key }) => except.includes(`${key}`))) return null;
  return <Settings part={entry} naming={under(nameOf(entry))} except={except} />;
}

function Collect({ entry }: { entry: Part<CountedPay> }): JSX.Element {
  const { symbolOptions } = useForm();
  const name = nameOf(entry);
  return (
    <div class="removable">
      <div class="stack">
        <Settings part={entry} naming={under(name)} except={IN_GRID}>
          <Captioned caption="Collector" isWide>
            <Select
              label={`${name} is the collector`}
              path={child(entry, "symbol").path}
              options={symbolOptions}
            />
          </Captioned>
        </Settings>
      </div>
      <RemoveButton label={`Remove the collect for ${name}`} change={removing(entry.path)} />
    </div>
  );
}
