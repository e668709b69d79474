/** The dialog in which drafts are named, copied, taken up again and deleted. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_NAME } from "../drafts";
import { Button, Glyph, IconButton } from "./buttons";
import { useLab } from "./lab-context";
import { ToolDialog } from "./tool-dialog";

const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function DraftList(): JSX.Element {
  return (
    <ToolDialog label="Drafts" icon={<Glyph name="drafts" />} class="drafts">
      {(close) => <Contents close={close} />}
    </ToolDialog>
  );
}

function Contents({ close }: { close: () => void }): JSX.Element {
  const { drafts } = useLab();
  const { current, list, unreadable } = drafts;
  const resume = (key: string): void => {
    drafts.resume(key);
    close();
  };
  return (
    <>
      <div class="naming">
        <label class="field">
          <span class="note">Name of this draft</span>
          <input
            key={current.key + current.name}
            defaultValue={current.name}
            maxLength={LONGEST_NAME}
            onChange={({ currentTarget }) => drafts.rename(currentTarget.value.trim())}
          />
        </label>
        <Button onClick={({ detail: clicks }) => clicks < 2 && drafts.copy()}>Make a copy</Button>
      </div>
      <ul>
        {list.map(({ key, name, editedAt }) => (
          <Entry key={key} draftKey={key} name={name}>
            <Button class="item" aria-current={key === current.key} onClick={() => resume(key)}>
              <b>{name}</b>
              <small>
                {editedAt ? `Edited ${TIME.format(editedAt)}` : "From an earlier release"}
                {key === current.key && " · Open now"}
              </small>
            </Button>
          </Entry>
        ))}
        {unreadable.map(({ key, problem }) => (
          <Entry key={key} draftKey={key} name="Unreadable draft">
            <p>{`A draft cannot be opened. ${problem}`}</p>
          </Entry>
        ))}
      </ul>
      <p class="note">
        Each game that you edit or open is kept here, in this browser alone. Download one to keep it anywhere
        else.
      </p>
    </>
  );
}

interface EntryProps {
  draftKey: string;
  name: string;
  children: JSX.Element;
}

/** Keep takes the place of the first button, so a double click deletes nothing. */
function Entry({ draftKey, name, children }: EntryProps): JSX.Element {
  const { drafts } = useLab();
  const [isAsking, setAsking] = useState(false);
  return (
    <li>
      {isAsking ? <p role="alert">{`Delete “${name}” for good?`}</p> : children}
      <Button class="danger" hidden={!isAsking} onClick={() => drafts.delete(draftKey)}>
        Delete
      </Button>
      <IconButton
        class={isAsking ? undefined : "quiet"}
        label={isAsking ? "Keep" : `Delete ${name}`}
        onClick={() => setAsking(!isAsking)}
      >
        {isAsking ? "Keep" : <Glyph name="bin" />}
      </IconButton>
    </li>
  );
}
