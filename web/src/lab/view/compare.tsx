/** The dialog that sets two games side by side. */
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Candidate, Comparison, candidatesOf } from "../comparing";
import { Glyph } from "./buttons";
import { useLab } from "./lab-context";
import { Report } from "./report";
import { ToolDialog } from "./tool-dialog";

export function Compare(): JSX.Element {
  return (
    <ToolDialog label="Compare" icon={<Glyph name="compare" />} class="compare">
      {() => <Contents />}
    </ToolDialog>
  );
}

function Contents(): JSX.Element {
  const candidates = candidatesOf(useLab());
  const [inHand] = candidates;
  const [firstId, setFirstId] = useState<string>();
  const [secondId, setSecondId] = useState<string>();
  const withId = (wanted?: string): Candidate | undefined => candidates.find(({ id }) => id === wanted);
  const first = withId(firstId) ?? candidates.find(({ text }) => text !== inHand.text) ?? inHand;
  const second = withId(secondId) ?? inHand;
  return (
    <>
      <div class="sides">
        <Side label="First game" candidates={candidates} chosen={first} onChoose={setFirstId} />
        <Side label="Second game" candidates={candidates} chosen={second} onChoose={setSecondId} />
      </div>
      <Results first={first} second={second} />
    </>
  );
}

interface SideProps {
  label: string;
  candidates: Candidate[];
  chosen: Candidate;
  onChoose: (id: string) => void;
}

function Side({ label, candidates, chosen, onChoose }: SideProps): JSX.Element {
  const groups = [...new Set(candidates.map(({ group }) => group))];
  return (
    <label class="field">
      <span class="note">{label}</span>
      <select
        aria-label={label}
        value={chosen.id}
        onChange={({ currentTarget }) => onChoose(currentTarget.value)}
      >
        {groups.map((title) => (
          <optgroup key={title} label={title}>
            {candidates
              .filter(({ group }) => group === title)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {chosen.isBehind && <span class="note">Its last good game, without the latest edit.</span>}
    </label>
  );
}

function Results({ first, second }: { first: Candidate; second: Candidate }): JSX.Element {
  const { lanes } = useLab();
  const comparison = useMemo(
    () => new Comparison(lanes, [first, second]),
    [first.text, first.name, second.text, second.name],
  );
  useEffect(() => comparison.start(), [comparison]);
  const { figures, files, failure, isWorking } = comparison;
  return (
    <div class="results" aria-busy={isWorking.value}>
      {failure.value && <p role="alert">{failure.value}</p>}
      {figures.value ? (
        <Report tree={figures.value} />
      ) : (
        isWorking.value && (
          <p class="card waiting" role="status">
            Pricing both games…
            <progress />
          </p>
        )
      )}
      {files.value && <Report tree={files.value} />}
    </div>
  );
}
