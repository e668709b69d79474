/** The paytable, and the game's name. */
import type { JSX } from "preact";
import { type Option, PAY_MODE_OPTIONS, valuesTable } from "../../features/editor-fields";
import { useForm } from "../forms/form";
import { NumberInput, RemoveButton, Select, TextInput } from "../forms/inputs";
import { Captioned, Card, Grid, Row } from "../forms/layout";
import { NamedPicture } from "../forms/pictures";
import { Settings } from "../forms/settings";
import { type GameFile, removing, setAt, valueAt } from "../game-file";

const NOTE =
  "Scatter and consecutive pays are in total bets, the others in credits. A blank pays as the count before it.";
const AREA_MODES = ["anywhere", "cluster"];
const TITLE = ["theme", "title"];

export function Paytable(): JSX.Element {
  const { file } = useForm();
  return (
    <>
      <Card title="Paytable" note={NOTE}>
        <Pays />
        <Collects />
        <NewPay />
      </Card>
      <Values />
      <Card title="Game" note="Paylines, rows, symbol properties and the theme are on the JSON tab.">
        <Captioned>
          <TextInput
            label="Name"
            path={valueAt(file, TITLE) === undefined ? ["name"] : TITLE}
            write={rename}
          />
        </Captioned>
      </Card>
    </>
  );
}

/** Reports are headed with `name`, and players see the theme's title if there is one. */
function rename(file: GameFile, name: string): void {
  setAt(file, ["name"], name);
  if (valueAt(file, TITLE) !== undefined) setAt(file, TITLE, name);
}

function Pays(): JSX.Element {
  const { file, view } = useForm();
  const counted = file.pays.flatMap((entry, index) => ("pay" in entry ? [{ ...entry, index }] : []));
  const countsReels = counted.some(({ mode }) => !AREA_MODES.includes(mode) && mode !== "scatter");
  const isOfAreas = !countsReels && counted.some(({ mode }) => AREA_MODES.includes(mode));
  const usual = isOfAreas ? [] : Array.from({ length: view.rows.length - 1 }, (_, index) => index + 2);
  const given = counted.flatMap(({ pay }) => Object.keys(pay).map(Number));
  const counts = [...new Set([...usual, ...given])].sort((a, b) => a - b);
  return (
    <Grid label="Paytable" headers={["Symbol", ...counts.map((count) => `× ${count}`), "Mode", ""]}>
      {counted.map(({ symbol, symbols, index }) => {
        const name = symbol ?? `Any of ${symbols?.join(", ")}`;
        return (
          <Row key={index}>
            {symbol === undefined ? <span>{name}</span> : <NamedPicture symbol={symbol} />}
            {counts.map((count) => (
              <NumberInput
                key={count}
                label={`${name} pay for ${count}`}
                path={["pays", index, "pay", String(count)]}
                unset="–"
              />
            ))}
            <Select label={`${name} pay mode`} path={["pays", index, "mode"]} options={PAY_MODE_OPTIONS} />
            <RemoveButton label={`Remove the pay for ${name}`} change={removing(["pays", index])} />
          </Row>
        );
      })}
    </Grid>
  );
}

/** Cash collect has no amounts of its own. */
function Collects(): JSX.Element | null {
  const { file, symbolOptions } = useForm();
  if (file.pays.every(({ mode }) => mode !== "collect")) return null;
  return (
    <Grid label="Cash collect" headers={["Collector", "Wins the values of", ""]}>
      {file.pays.map(
        ({ symbol, mode }, index) =>
          mode === "collect" && (
            <Row key={index}>
              <NamedPicture symbol={symbol} />
              <Select label={`${symbol} collects`} path={["pays", index, "of"]} options={symbolOptions} />
              <RemoveButton label={`Remove the collect for ${symbol}`} change={removing(["pays", index])} />
            </Row>
          ),
      )}
    </Grid>
  );
}

function Values(): JSX.Element {
  const { file, symbolWords } = useForm();
  const valued = Object.keys(file.symbols).filter((symbol) => file.symbols[symbol]?.values);
  return (
    <>
      {valued.map((symbol) => (
        <Card
          key={symbol}
          title={`Values of ${symbolWords(symbol)}`}
          note="In total bets. Each cell that shows it draws one."
        >
          <Settings owner={["symbols", symbol]} fields={[valuesTable("values", `${symbol} value`)]} />
        </Card>
      ))}
    </>
  );
}

function NewPay(): JSX.Element | null {
  const { file, view, symbolOptions } = useForm();
  const counted = file.pays.filter((entry) => "pay" in entry);
  const unpaid = symbolOptions.filter(([name]) => counted.every(({ symbol }) => symbol !== name));
  if (unpaid.length === 0) return null;
  const options: Option[] = [["", "Choose a symbol"], ...unpaid];
  const add = ({ pays }: GameFile, symbol: string): void => {
    pays.push({
      symbol,
      mode: counted[0]?.mode ?? "scatter",
      pay: { [Object.keys(counted[0]?.pay ?? {}).at(-1) ?? view.rows.length]: 1 },
    });
  };
  return (
    <div class="fields">
      <Captioned isWide>
        <Select label="Add a pay" path={[]} options={options} value="" write={add} />
      </Captioned>
    </div>
  );
}
