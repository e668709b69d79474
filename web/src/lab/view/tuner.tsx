import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./buttons";
import { useLab } from "./lab-context";
import { grouped, percent } from "./numbers";

const TARGET = { defaultValue: "96", min: 0.01, max: 1000, step: "any", required: true };

const PARTS: Record<string, string> = {
  strips: "the strips",
  bonus_strips: "the bonus strips",
  coin_weights: "the coin weights",
  respin_weights: "the respin weights",
};

export function Tuner(): JSX.Element {
  const { jobs, notices, pricing } = useLab();
  const [chosen, choose] = useState<string>();
  const { changes = ["strips"], change: inFile = changes } = pricing.price.value ?? {};
  const choices = [...new Set([...changes, inFile.join(), changes.join()])];
  const change = choices.find((each) => each === chosen) ?? inFile.join();
  const words = (choice: string): string =>
    choice.includes(",") && choice === changes.join()
      ? "all of these"
      : choice
          .split(",")
          .map((part) => PARTS[part])
          .join(" and ");
  const target = useRef<HTMLInputElement>(null);
  const tune = (event: Event): void => {
    event.preventDefault();
    // Dividing by 100 would turn 94.35 into 0.9434999999999999.
    const rtp = Number((Number(target.current?.value) / 100).toPrecision(12));
    notices.attempt(() => jobs.tune(rtp, change === inFile.join() ? undefined : change.split(",")));
  };
  const tuning = jobs.tuning.value;
  const news = tuning?.news.value;
  const withoutNews = tuning ? "Starting…" : "Changes the strips, not the pays";
  return (
    <div class="tuner">
      <form hidden={Boolean(tuning)} onSubmit={tune}>
        <label class="unit">
          <input ref={target} type="number" aria-label="Target RTP" {...TARGET} />%
        </label>
        <button type="submit" class="primary">
          Tune to RTP
        </button>
      </form>
      {/* The bar takes the place of Tune, so that the second click of a double click does not land on Cancel. */}
      <div hidden={!tuning}>
        <Button aria-label="Cancel tuning" onClick={() => jobs.cancel()}>
          Cancel
        </Button>
        <progress aria-label="Tuning" />
      </div>
      {tuning || choices.length === 1 ? (
        <p class="note">
          {news ? `${grouped(news.tried)} tried, best ${percent(news.rtp, 3)}` : withoutNews}
        </p>
      ) : (
        <select
          class="note"
          aria-label="What may change"
          value={change}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              Changes {words(choice)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
