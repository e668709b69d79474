/** What the maths has found in the draft: a fault, which stops it being used, or else any warnings, which do not. */
import type { JSX } from "preact";
import type { Refusal } from "../../protocol/calls";
import { Icon } from "../../shared/icon";
import type { Version } from "../draft";
import { type GameFile, parseFile } from "../game-file";
import { plainly } from "../schema/words";
import { Button } from "../view/buttons";
import { useLab } from "../view/lab-context";

interface FindingsProps {
  /** Goes to the tab that has its field. */
  onShow: (finding: Refusal) => void;
  onShowInJson: (finding: Refusal) => void;
}

/** Null while the draft is text that only the JSON editor can show. */
function fileOf({ text, fitsForms }: Version): GameFile | null {
  return fitsForms.value ? parseFile(text) : null;
}

/** In the words of the forms, and then its place in the JSON. */
function Finding({ finding, file }: { finding: Refusal; file: GameFile | null }): JSX.Element {
  const { words, path } = file ? plainly(finding, file) : { words: finding.message, path: "" };
  return (
    <>
      {words} {path && <code>{path}</code>}
    </>
  );
}

export function FaultBar({ onShow, onShowInJson }: FindingsProps): JSX.Element {
  const { draft, pricing } = useLab();
  const [fault, good] = [pricing.fault.value, pricing.good.value];
  const file = fault && fileOf(draft.version.value);
  return (
    <div class="fault" hidden={!fault}>
      <Icon name="warning" />
      <p role="alert">{fault && <Finding finding={fault} file={file} />}</p>
      <div class="controls">
        {fault && file && fault.place?.[0] && <Button onClick={() => onShow(fault)}>Go to it</Button>}
        <Button onClick={() => fault && onShowInJson(fault)}>Show in JSON</Button>
        {good && <Button onClick={() => draft.revise(good.text)}>Back to the last good game</Button>}
      </div>
    </div>
  );
}

export function Warnings({ onShow, onShowInJson }: FindingsProps): JSX.Element | null {
  const { draft, pricing } = useLab();
  const warnings = pricing.warnings.value;
  if (warnings.length === 0) return null;
  const file = fileOf(draft.version.value);
  return (
    <details class="warnings" open>
      <summary>
        {warnings.length === 1 ? "1 setting has" : `${warnings.length} settings have`} no effect
      </summary>
      <ul>
        {warnings.map((warning) => (
          <li key={warning.message}>
            <p>
              <Finding finding={warning} file={file} />
            </p>
            <Button class="quiet" onClick={() => (file ? onShow : onShowInJson)(warning)}>
              Go to it
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
