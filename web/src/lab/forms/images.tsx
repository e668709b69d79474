/** Choosing a picture: one of the built-in ones, by sight, or an image from a file. */
import { useAsyncComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type ImageLimits, LOGO_IMAGE, readImage } from "../../player/images";
import { PICTURE_NAMES, pictureUrl } from "../../skins/choices";
import { setting } from "../changes/entries";
import type { Rework } from "../changes/work";
import type { Path } from "../game-file";
import { spelt } from "../schema/words";
import { Button } from "../view/buttons";
import { useLab } from "../view/lab-context";
import { useForm } from "./form";
import type { ControlProps } from "./scalars";

/** A logo and a dozen symbols fit in a link. */

interface UploadProps {
  label: string;
  path: Path;
  limits: ImageLimits;
  rework: (image: string, fileName: string) => Rework;
}

export function Upload({ label, path, limits, rework }: UploadProps): JSX.Element {
  const [{ notices }, { reworker }] = [useLab(), useForm()];
  const input = useRef<HTMLInputElement>(null);
  const use = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file)
      notices.attempt(async () =>
        reworker.ask(file.name, path, rework(await readImage(file, limits), file.name)),
      );
    // The same file can then be chosen again.
    currentTarget.value = "";
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>Upload an image</Button>
      <input ref={input} type="file" accept="image/*" aria-label={label} hidden onChange={use} />
    </>
  );
}

export function ImageField({ part: { path, value }, label }: ControlProps): JSX.Element {
  return (
    <div class="controls">
      {typeof value === "string" && <img class="preview" src={value} alt={label} />}
      <Upload
        label={`${label} file`}
        path={path}
        limits={LOGO_IMAGE}
        rework={(image) => setting(path, image)}
      />
    </div>
  );
}

export function Gallery({
  chosen,
  onChoose,
}: {
  chosen?: string;
  onChoose: (name: string) => void;
}): JSX.Element {
  const [sought, setSought] = useState("");
  const names = PICTURE_NAMES.filter((name) =>
    wordsFor(name).toLowerCase().includes(sought.trim().toLowerCase()),
  );
  return (
    <>
      <input
        type="search"
        aria-label="Find a picture"
        placeholder="Find a picture"
        onInput={({ currentTarget }) => setSought(currentTarget.value)}
      />
      <div class="gallery">
        {names.map((name) => (
          <Button
            key={name}
            aria-label={wordsFor(name)}
            title={wordsFor(name)}
            aria-pressed={name === chosen}
            onClick={() => onChoose(name)}
          >
            <BuiltIn name={name} />
          </Button>
        ))}
        {names.length === 0 && <p class="note">No picture has that name.</p>}
      </div>
    </>
  );
}

function wordsFor(name: string): string {
  return spelt(name.replaceAll("-", " "));
}

function BuiltIn({ name }: { name: string }): JSX.Element | null {
  const url = useAsyncComputed(() => pictureUrl(name), { throwOnError: false }).value;
  return url ? <img src={url} alt="" loading="lazy" /> : null;
}
