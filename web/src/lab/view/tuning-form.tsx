/** All that a tuning can be asked: its RTPs, its bounds, and what may move. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { symbolLabel } from "../../skins";
import type { TuningOptions, TuningTarget } from "../calls/tuning";
import { type Family, fractionOf, percentagesIn } from "../family";
import { Button } from "./buttons";
import { useLab } from "./lab-context";
import { progressWords } from "./tuning-results";

export const PARTS: Record<string, string> = {
  strips: "Strips",
  bonus_strips: "Bonus strips",
  coin_weights: "Coin weights",
  respin_weights: "Respin weights",
};
const EFFORTS = { 1: "Quick", 4: "Half the interval", 16: "A quarter of it" };

/** As they stand in the form. */
export interface Settings {
  /** The file's target that they began from. They are dropped when it changes. */
  from: string;
  rtps: string;
  sigmaMin: string;
  sigmaMax: string;
  /** In percentage points. */
  tolerance: string;
  effort: string;
  change: string[];
  keep: string[];
}

interface TunedKeys {
  target?: TuningTarget;
  symbols: object;
  cascade?: object;
  pays: { mode: string }[];
}

interface FormProps {
  /** The one in the price bar. */
  rtp: string;
  typed: Settings | null;
  onType: (settings: Settings) => void;
  family: Family;
  close: () => void;
}

export function TuningForm({ rtp, typed, onType, family, close }: FormProps): JSX.Element {
  const { jobs, notices, pricing } = useLab();
  const [good, price] = [pricing.good.value, pricing.price.value];
  if (!good || !price) return <p>There is no game to tune yet.</p>;
  const file: TunedKeys = JSON.parse(good.text);
  const symbols = Object.keys(file.symbols);
  const initial = settingsOf(file.target ?? {}, rtp);
  const chosen = typed?.from === initial.from ? typed : initial;
  const settings = {
    ...chosen,
    change: price.changes.filter((part) => chosen.change.includes(part)),
    keep: symbols.filter((name) => chosen.keep.includes(name)),
  };
  const [percentages, fault] = [percentagesIn(settings.rtps), faultIn(settings)];
  const tuning = jobs.tuning.value;
  const entry = (key: "rtps" | "sigmaMin" | "sigmaMax" | "tolerance" | "effort") => ({
    value: settings[key],
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onType({ ...settings, [key]: currentTarget.value }),
  });
  const choice = (key: "change" | "keep", name: string, label?: string): JSX.Element => {
    const isOn = settings[key].includes(name);
    const toggled = isOn ? settings[key].filter((each) => each !== name) : [...settings[key], name];
    return (
      <Button
        key={name}
        title={name}
        aria-pressed={isOn}
        onClick={() => onType({ ...settings, [key]: toggled })}
      >
        {label}
      </Button>
    );
  };
  const tune = (event: Event): void => {
    event.preventDefault();
    const [first, ...others] = percentages?.map(fractionOf) ?? [];
    if (first === undefined || fault || tuning) return;
    if (others.length)
      return void notices.attempt(() => family.make([first, ...others], optionsOf(settings)));
    close();
    notices.attempt(() => jobs.tune(first, optionsOf(settings)));
  };
  const isEstimated =
    price.interval !== null && (file.cascade || file.pays.some(({ mode }) => mode === "cluster"));
  const count = percentages?.length ?? 1;
  return (
    <form class="stack" onSubmit={tune}>
      <label class="setting">
        <b>RTPs, in %</b>
        <input placeholder="96, 94, 92" aria-invalid={!percentages || undefined} {...entry("rtps")} />
        <span class="note">
          {count > 1
            ? `A draft for each of ${percentages?.join("%, ")}%. The draft in hand stays as it is.`
            : "List several, such as 96, 94, 92, for a family of one game."}
        </span>
      </label>
      <div class="bounds">
        <label class="setting">
          <b>Sigma at least</b>
          <input type="number" min={0} max={1e6} step="any" placeholder="any" {...entry("sigmaMin")} />
        </label>
        <label class="setting">
          <b>Sigma at most</b>
          <input type="number" min={0} max={1e6} step="any" placeholder="any" {...entry("sigmaMax")} />
        </label>
        {isEstimated ? (
          <label class="setting">
            <b>Estimate</b>
            <select {...entry("effort")}>
              {Object.entries(EFFORTS).map(([effort, label]) => (
                <option key={effort} value={effort}>
                  {label}
                </option>
              ))}
            </select>
          </label>
        ) : (
          <label class="setting">
            <b>Tolerance, ± %</b>
            <input
              type="number"
              min={0.0001}
              max={5}
              step="any"
              placeholder="0.005"
              {...entry("tolerance")}
            />
          </label>
        )}
        <p class="note">
          <SigmaNow />
          {price.interval && " The RTP is an estimate, so the tolerance is its interval."}
        </p>
      </div>
      <fieldset class="setting">
        <legend>What may move</legend>
        <div>{price.changes.map((part) => choice("change", part, PARTS[part]))}</div>
      </fieldset>
      <fieldset class="setting">
        <legend>Keep the counts of</legend>
        <div>{symbols.map((name) => choice("keep", name, symbolLabel(good.view, name)))}</div>
      </fieldset>
      <footer>
        {/* Cancel is not where Tune was, so that the second click of a double click does not land on it. */}
        {tuning && <Button onClick={() => jobs.cancel()}>Cancel</Button>}
        <p class={fault && !tuning ? "missed" : "note"} role="status">
          {tuning
            ? [
                tuning.news.value && `Tuning to ${tuning.news.value.wanted}%:`,
                progressWords(tuning.news.value),
              ].join(" ")
            : fault}
        </p>
        <button
          type="submit"
          class="primary"
          disabled={fault !== null}
          aria-busy={Boolean(tuning) || undefined}
        >
          {count > 1 ? `Make ${count} games` : "Tune"}
        </button>
      </footer>
    </form>
  );
}

function SigmaNow(): JSX.Element {
  const { isSheetStale, sheet } = useLab().pricing;
  const figures = isSheetStale.value ? undefined : sheet.value?.figures;
  const sigma: number | undefined = useMemo(() => figures && JSON.parse(figures).sigma, [figures]);
  return (
    <>
      {sigma === undefined
        ? "Sigma is that of a round, in stakes."
        : `A round's sigma is now ${sigma.toFixed(2)} stakes.`}
    </>
  );
}

function settingsOf({ change, keep, sigma_min, sigma_max, tolerance }: TuningTarget, rtp: string): Settings {
  const ofFile = {
    sigmaMin: String(sigma_min ?? ""),
    sigmaMax: String(sigma_max ?? ""),
    tolerance: tolerance ? String(Number((tolerance * 100).toPrecision(12))) : "",
    change: change ?? ["strips"],
    keep: keep ?? [],
  };
  return { from: JSON.stringify([ofFile, rtp]), rtps: rtp, effort: "1", ...ofFile };
}

function faultIn({ rtps, sigmaMin, sigmaMax, change }: Settings): string | null {
  if (!percentagesIn(rtps)) return "Give each RTP as a percentage, such as 94.5.";
  if (sigmaMin && sigmaMax && Number(sigmaMin) > Number(sigmaMax))
    return "The least sigma is above the most.";
  return change.length ? null : "Let something move.";
}

/** What is left at its default is left out of the file. */
function optionsOf({ sigmaMin, sigmaMax, tolerance, effort, change, keep }: Settings): TuningOptions {
  const target = {
    change: change.join() === "strips" ? null : change,
    keep: keep.length ? keep : null,
    sigma_min: sigmaMin ? Number(sigmaMin) : null,
    sigma_max: sigmaMax ? Number(sigmaMax) : null,
    tolerance: tolerance ? fractionOf(Number(tolerance)) : null,
  };
  return { target, effort: Number(effort) };
}
