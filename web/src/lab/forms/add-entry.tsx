import type { JSX } from "preact";
import { addingEntry, addingRow, offersOf } from "../changes/entries";
import { isPerReel } from "../schema/parts";
import { addWords, lowered } from "../schema/words";
import { AddButton, Adder } from "./edit-buttons";
import { useForm } from "./form";
import { isFull } from "./lists";
import { type ControlProps, optionsOf } from "./scalars";
import { AddChoice, AddCount } from "./tables";

/** Adds to a list or a table: the next count, a chosen name, or a ready-made entry. */
export function AddEntry({
  part,
  label,
  onDone,
}: ControlProps & { onDone?: () => void }): JSX.Element | null {
  const form = useForm();
  if (isFull(part) || isPerReel(part)) return null;
  const { path, hints, value } = part;
  const [offers, caption] = [offersOf(part), addWords(part)];
  const full = path.length > 1 ? `${caption} to ${lowered(label)}` : caption;
  if (hints.keys === "count") return <AddCount part={part} label={label} />;
  if (hints.keys === "symbol" || hints.keys === "bonus") {
    const names = optionsOf({ ...part, hints: { names: hints.keys } }, form) ?? [];
    const options = names.filter(([name]) => !Object.hasOwn(value ?? {}, name));
    return (
      <AddChoice
        part={part}
        label={full}
        caption={caption}
        options={options}
        rework={(name) => addingRow(path, name)}
      />
    );
  }
  if (offers.length === 0)
    return <AddButton label={full} caption={caption} path={path} rework={addingEntry(path)} />;
  const additions = offers.map((offer) => ({ ...offer, path, rework: addingEntry(path, offer) }));
  return <Adder label={full} caption={caption} additions={additions} onDone={onDone} />;
}
