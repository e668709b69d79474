/** The settings of each bonus, of the whole round, and of each step that changes the board. */
import type { JSX } from "preact";
import type { BonusEditor, Field } from "../../features/editor-fields";
import { useForm } from "../forms/form";
import { NumberInput, Select } from "../forms/inputs";
import { Captioned, Card } from "../forms/layout";
import { Settings } from "../forms/settings";
import { type Bonus, type Path, type Step, valueAt } from "../game-file";

const EDITORS = Object.values(
  import.meta.glob<BonusEditor>("../../features/*/editor.ts", { eager: true, import: "default" }),
);

function stepFields({ kind }: Step): Field[] {
  return [
    { type: "number", key: "chance", label: "Chance, 0 to 1", unset: "1", max: 1 },
    { type: "symbol weights", key: "weights", label: kind === "giant" ? "Giant" : "Revealed as" },
  ];
}

export function Bonuses(): JSX.Element {
  const { file } = useForm();
  const bonuses = Object.entries(file.bonuses ?? {});
  return (
    <>
      {bonuses.map(([name, bonus]) => (
        <BonusCard key={name} name={name} bonus={bonus} />
      ))}
      {bonuses.length === 0 && <Card title="No bonus" note="This game has none. Add one on the JSON tab." />}
      <RoundCard />
      {file.steps?.map((step, index) => (
        <StepCard key={index} step={step} index={index} />
      ))}
      {bonuses.map(([name, { steps }]) =>
        steps?.map((step, index) => (
          <StepCard key={`${name} ${index}`} step={step} index={index} bonus={name} />
        )),
      )}
    </>
  );
}

function BonusCard({ name, bonus }: { name: string; bonus: Bonus }): JSX.Element {
  const editor = EDITORS.find(({ kind }) => kind === bonus.kind);
  const title =
    editor?.title ?? bonus.kind.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());
  const note = editor ? "Prizes are in total bets." : "Its other settings are on the JSON tab.";
  const path = ["bonuses", name];
  const { symbols } = useForm().file;
  const { fields = [] } = editor ?? {};
  return (
    <Card title={`${title} (${name})`} note={note}>
      <Settings owner={path} fields={Array.isArray(fields) ? fields : fields(bonus as never, symbols)}>
        <Trigger path={[...path, "trigger"]} />
      </Settings>
    </Card>
  );
}

function RoundCard(): JSX.Element {
  const modes = Object.keys(useForm().file.modes ?? {});
  return (
    <Card title="Max win and modes" note="In total bets. Add a buy or an ante on the JSON tab.">
      <div class="fields">
        <Captioned>
          <NumberInput label="Max win" path={["max_win"]} unset="No cap" min={1} />
        </Captioned>
        {modes.map((name) => (
          <Captioned key={name}>
            <NumberInput label={`Cost of ${name}`} path={["modes", name, "cost"]} />
          </Captioned>
        ))}
      </div>
    </Card>
  );
}

function Trigger({ path }: { path: Path }): JSX.Element {
  const { file, symbolOptions } = useForm();
  if (valueAt(file, [...path, "symbol"]) === undefined) {
    return (
      <Captioned>
        <NumberInput label="Trigger chance" path={[...path, "chance"]} max={1} />
      </Captioned>
    );
  }
  const measure = valueAt(file, [...path, "reels"]) === undefined ? "count" : "reels";
  return (
    <>
      <Captioned>
        <Select label="Trigger symbol" path={[...path, "symbol"]} options={symbolOptions} />
      </Captioned>
      <Captioned>
        <NumberInput label={`Trigger ${measure}`} path={[...path, measure]} />
      </Captioned>
    </>
  );
}

/** A step of the game, or of the bonus named. */
function StepCard({ step, index, bonus }: { step: Step; index: number; bonus?: string }): JSX.Element {
  const { symbolWords } = useForm();
  const { symbol = "", from = "", to = "", ladder = [], reels = [] } = step;
  const effects = {
    reveal: `${symbolWords(symbol)} tiles are revealed.`,
    transform: `${symbolWords(from)} becomes ${symbolWords(to)}.`,
    upgrade: `Symbols climb one rung: ${ladder.map(symbolWords).join(" → ")}.`,
    giant: `One large symbol fills ${reels.length === 1 ? "reel" : "reels"} ${reels.map((reel) => reel + 1).join(", ")}.`,
  };
  return (
    <Card title={`Step ${index + 1}${bonus ? ` of ${bonus}` : ""}: ${step.kind}`} note={effects[step.kind]}>
      <Settings owner={[...(bonus ? ["bonuses", bonus] : []), "steps", index]} fields={stepFields(step)} />
    </Card>
  );
}
