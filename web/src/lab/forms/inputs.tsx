/** Controls that show a place in the game file, and edit it as they are typed in. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { setting } from "../changes/entries";
import type { Rework } from "../changes/work";
import { type Change, type GameFile, isWithin, type Path, setAt, UnusableEntry, valueAt } from "../game-file";
import { type Option, useForm } from "./form";
import { TypedInput } from "./typed-input";

interface InputProps<Value> {
  label: string;
  path: Path;
  /** These two are for a value that is not simply at its path. */
  value?: Value;
  write?: (file: GameFile, value: Value) => void;
}

interface Binding<Value> {
  value: Value | undefined;
  /** Undefined removes the value. */
  changeTo: (value: Value | undefined) => Change;
  naming: { "aria-label": string; "aria-invalid": true | undefined };
}

function useBinding<Value>({ label, path, value, write }: InputProps<Value>): Binding<Value> {
  const { file, faultPlace } = useForm();
  // A fault in a list or a table marks all its fields, but one in a whole section would mark too many.
  const isAtFault = faultPlace.length >= Math.max(1, path.length - 1) && isWithin(path, faultPlace);
  return {
    value: value ?? valueAt<Value>(file, path),
    changeTo: (next) => (edited) =>
      write && next !== undefined ? write(edited, next) : setAt(edited, path, next),
    naming: { "aria-label": label, "aria-invalid": isAtFault || undefined },
  };
}

type NumberProps = InputProps<number> & { unset?: string; min?: number; max?: number };

/** `unset` says what a missing value means. With it, emptying the field removes the value. */
export function NumberInput({ unset, min = 0, max, ...props }: NumberProps): JSX.Element {
  const { value, changeTo, naming } = useBinding(props);
  const changeFor = ({ valueAsNumber, validity }: HTMLInputElement): Change => {
    if (Number.isFinite(valueAsNumber)) return changeTo(valueAsNumber);
    if (unset === undefined || validity.badInput) throw new UnusableEntry("It needs a number.");
    return changeTo(undefined);
  };
  const saved = String(value ?? "");
  const look = { placeholder: unset, style: { "--digits": saved.length } };
  const attributes = { type: "number", step: "any", min, max, ...look, ...naming } as const;
  return <TypedInput key={props.label} saved={saved} changeFor={changeFor} attributes={attributes} />;
}

/** `unset` says what an empty field means. Unless it has a `write`, emptying it then removes the value. */
export function TextInput({ unset, ...props }: InputProps<string> & { unset?: string }): JSX.Element {
  const { value = "", changeTo, naming } = useBinding(props);
  const attributes = { type: "text", autocomplete: "off", placeholder: unset, ...naming } as const;
  const blank = unset === undefined || props.write ? "" : undefined;
  return (
    <TypedInput
      saved={value}
      changeFor={(input) => changeTo(input.value.trim() || blank)}
      attributes={attributes}
    />
  );
}

interface NameProps {
  label: string;
  path: Path;
  value: string;
  rework: (name: string) => Rework;
}

/** A name or a count that other keys depend on. It changes when the field is left, or on Enter. */
export function NameInput({ label, path, value, rework }: NameProps): JSX.Element {
  const { reworker } = useForm();
  const input = useRef<HTMLInputElement>(null);
  const reset = (): void => {
    if (input.current) input.current.value = value;
  };
  useLayoutEffect(reset, [value]);
  const commit = async (name: string): Promise<void> => {
    if (name === value || !(await reworker.ask(`${label} ${name}`, path, rework(name)))) reset();
  };
  return (
    <input
      ref={input}
      type="text"
      autocomplete="off"
      aria-label={label}
      onChange={({ currentTarget }) => commit(currentTarget.value.trim())}
      onKeyDown={(event) => {
        if (event.key === "Escape") reset();
        // Until then, Undo is the field's own.
        if (event.currentTarget.value !== value) event.stopPropagation();
      }}
    />
  );
}

/** A choice shows while the maths weighs it, and goes back if it is refused. */
function useChoice<Value>(
  label: string,
  path: Path,
  saved: Value,
): [Value, (value: Value, rework: Rework) => void] {
  const { reworker } = useForm();
  const [pending, setPending] = useState<{ value: Value } | null>(null);
  const choose = async (value: Value, rework: Rework): Promise<void> => {
    const choice = { value };
    setPending(choice);
    await reworker.ask(`${label} ${value}`, path, rework);
    setPending((latest) => (latest === choice ? null : latest));
  };
  return [pending ? pending.value : saved, choose];
}

interface SelectProps extends Omit<InputProps<string>, "write"> {
  options: Option[];
  unset?: string;
  /** For a choice that is not simply a value at its path. */
  rework?: (chosen: string) => Rework;
}

export function Select({ options, unset = "", rework, ...props }: SelectProps): JSX.Element {
  const { value = unset, naming } = useBinding(props);
  const [shown, choose] = useChoice(props.label, props.path, value);
  const onChoice = (chosen: string): void =>
    choose(chosen, rework?.(chosen) ?? setting(props.path, chosen || undefined));
  return (
    <select {...naming} value={shown} onChange={({ currentTarget }) => onChoice(currentTarget.value)}>
      <Options options={options} />
    </select>
  );
}

export function Options({ options }: { options: Option[] }): JSX.Element {
  return (
    <>
      {options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      ))}
    </>
  );
}

interface CheckboxProps extends Omit<InputProps<boolean>, "write"> {
  caption?: string;
  help?: string;
  rework?: (isOn: boolean) => Rework;
}

export function Checkbox({ caption, help, rework, ...props }: CheckboxProps): JSX.Element {
  const { value = false, naming } = useBinding(props);
  const [isOn, choose] = useChoice(props.label, props.path, value);
  return (
    <label class="toggle" title={help}>
      <input
        type="checkbox"
        {...naming}
        checked={isOn}
        onChange={() => choose(!isOn, rework?.(!isOn) ?? setting(props.path, !isOn))}
      />
      {caption ?? props.label}
    </label>
  );
}
