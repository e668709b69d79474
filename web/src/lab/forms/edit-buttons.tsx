/** Buttons that change the game file. */
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../../shared/icon";
import { removingPart } from "../changes/entries";
import type { Rework } from "../changes/work";
import { type Change, moving, type Path } from "../game-file";
import { children, type Part } from "../schema/parts";
import { Button, Glyph, IconButton } from "../view/buttons";
import { useLab } from "../view/lab-context";
import { useForm } from "./form";

/** A plain change is made at once, as typing is. A rework waits for the maths, and `path` is its place. */
type Edit = { change: Change } | { path: Path; rework: Rework };

type EditButtonProps = Edit & { label: string; disabled?: boolean; onDone?: () => void };

function useEdit(props: EditButtonProps): () => Promise<void> {
  const [{ draft }, { reworker }] = [useLab(), useForm()];
  return async () => {
    if ("change" in props) draft.change(props.change);
    else if (!(await reworker.ask(props.label, props.path, props.rework))) return;
    props.onDone?.();
  };
}

export function AddButton(props: EditButtonProps & { caption?: string }): JSX.Element {
  return (
    <Button class="quiet add" aria-label={props.label} disabled={props.disabled} onClick={useEdit(props)}>
      <Icon name="plus" />
      {props.caption ?? props.label}
    </Button>
  );
}

export function TextButton(props: EditButtonProps & { caption?: string }): JSX.Element {
  return (
    <Button class="quiet link" aria-label={props.label} disabled={props.disabled} onClick={useEdit(props)}>
      {props.caption ?? props.label}
    </Button>
  );
}

export function EditIcon(props: EditButtonProps & { children: ComponentChildren }): JSX.Element {
  return (
    <IconButton
      key={props.label}
      class="quiet"
      label={props.label}
      disabled={props.disabled}
      onClick={useEdit(props)}
    >
      {props.children}
    </IconButton>
  );
}

export function RemoveButton(props: EditButtonProps): JSX.Element {
  return (
    <EditIcon {...props}>
      <Icon name="close" />
    </EditIcon>
  );
}

/** It takes with it whatever cannot do without it. */
export function RemovePart({ part, name }: { part: Part; name: string }): JSX.Element {
  return (
    <EditIcon label={`Remove ${name}`} path={part.path} rework={removingPart(part)}>
      <Glyph name="bin" />
    </EditIcon>
  );
}

interface MoveProps {
  part: Part;
  name: string;
  onMove?: (by: number) => void;
}

/** One place earlier or later among its fellows, if it has any. */
export function MoveButtons({ part, name, onMove }: MoveProps): JSX.Element | null {
  const keys = part.parent ? children(part.parent).map(({ key }) => key) : [];
  if (keys.length < 2) return null;
  const button = (by: number, way: string): JSX.Element => (
    <EditIcon
      label={`Move ${name} ${way}`}
      disabled={keys[keys.indexOf(part.key) + by] === undefined}
      change={moving(part.path, by)}
      onDone={() => onMove?.(by)}
    >
      <span class={way}>
        <Glyph name="more" />
      </span>
    </EditIcon>
  );
  return (
    <>
      {button(-1, "earlier")}
      {button(1, "later")}
    </>
  );
}

export interface Addition {
  title: string;
  help?: string;
  path: Path;
  rework: Rework;
}

interface AdderProps {
  label: string;
  caption?: string;
  additions: Addition[];
  onDone?: () => void;
}

/** A button that unfolds the things that may be added, each with a line on what it is. */
export function Adder({ label, caption = label, additions, onDone }: AdderProps): JSX.Element | null {
  const { reworker } = useForm();
  const [isOpen, setOpen] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  if (additions.length === 0) return null;
  const add = async ({ title, path, rework }: Addition): Promise<void> => {
    if (!(await reworker.ask(title, path, rework))) return;
    // The list is about to go, which would drop the keyboard's place.
    const opener = list.current?.previousElementSibling;
    if (opener instanceof HTMLElement && list.current?.contains(document.activeElement))
      opener.focus({ preventScroll: true });
    setOpen(false);
    onDone?.();
  };
  return (
    <>
      <Button
        class="quiet add"
        aria-label={`${label}…`}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name={isOpen ? "minus" : "plus"} />
        {`${caption}…`}
      </Button>
      {isOpen && (
        <div class="additions" ref={list}>
          {additions.map((addition) => (
            <Button key={addition.title} class="item" onClick={() => add(addition)}>
              <b>{addition.title}</b>
              {addition.help && <small>{addition.help}</small>}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
