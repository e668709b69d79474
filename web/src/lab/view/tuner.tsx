/** The quick way to one RTP, and the button that opens the rest. */
import "../styles/tuning.css";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { Family, fractionOf, RTP_RANGE } from "../family";
import { Button, Glyph } from "./buttons";
import { useLab } from "./lab-context";
import { ToolDialog } from "./tool-dialog";
import { PARTS, type Settings, TuningForm } from "./tuning-form";
import { FamilyList, progressWords } from "./tuning-results";

const TARGET = { defaultValue: "96", ...RTP_RANGE, step: "any", required: true };

export function Tuner(): JSX.Element {
  const lab = useLab();
  const { jobs, notices, pricing } = lab;
  const family = useMemo(() => new Family(lab), [lab]);
  // They outlast the dialog, so that a target which was missed can be loosened and tried again.
  const [settings, setSettings] = useState<Settings | null>(null);
  const target = useRef<HTMLInputElement>(null);
  const tune = (event: Event): void => {
    event.preventDefault();
    notices.attempt(() => jobs.tune(fractionOf(Number(target.current?.value))));
  };
  const tuning = jobs.tuning.value;
  const change = (pricing.price.value?.change ?? ["strips"]).map((part) => PARTS[part]).join(", ");
  const note = tuning ? progressWords(tuning.news.value) : `Moves ${change.toLowerCase()}`;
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
      <p class="note" title={note}>
        {note}
      </p>
      <ToolDialog label="Tuning options" class="tuning" icon={<Glyph name="more" />}>
        {(close) => (
          <>
            <TuningForm
              rtp={target.current?.value ?? ""}
              typed={settings}
              onType={setSettings}
              family={family}
              close={close}
            />
            <FamilyList family={family} close={close} />
          </>
        )}
      </ToolDialog>
    </div>
  );
}
