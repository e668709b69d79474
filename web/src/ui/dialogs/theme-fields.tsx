/** A theme's words, scene and colours. An edit lands later, and must not rewrite what is being typed by then. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messages } from "../../i18n/messages";
import type { Rebranding } from "../../player/rebranding";
import type { GameView } from "../../protocol/types";
import { palette, SCENE_NAMES, titleOf } from "../../skins";
import { Field } from "../widgets";

const say = messages("theme", {
  title: "Title",
  tagline: "Tagline",
  scene: "Scene",
  background: "Background",
  primary: "Primary",
  accent: "Accent",
});

const sayScene = messages("scene", {
  automatic: "Automatic",
  temple: "Temple",
  meadow: "Meadow",
  neon: "Neon",
  ocean: "Ocean",
  arcane: "Arcane",
  savanna: "Savanna",
  desert: "Desert",
  storm: "Storm",
  space: "Space",
  forest: "Forest",
  candy: "Candy",
  glacier: "Glacier",
});

const SCENES = [undefined, ...SCENE_NAMES];
const COLOURS = ["background", "primary", "accent"] as const;

export interface Editing {
  view: GameView;
  rebranding: Pick<Rebranding, "edit" | "original">;
}

export function TextField({
  name,
  maxLength,
  view,
  rebranding,
}: Editing & { name: "title" | "tagline"; maxLength: number }): JSX.Element {
  const [opening] = useState(name === "title" ? titleOf(view) : view.theme.tagline);
  const set = (text: string): void =>
    rebranding.edit((theme) => ({ ...theme, [name]: text.trim() || undefined }));
  return (
    <Field label={say(name)}>
      <input
        type="text"
        defaultValue={opening}
        maxLength={maxLength}
        onChange={({ currentTarget }) => set(currentTarget.value)}
      />
    </Field>
  );
}

export function SceneField({ view, rebranding }: Editing): JSX.Element {
  const [opening] = useState(view.theme.scene);
  const set = (index: number): void => rebranding.edit((theme) => ({ ...theme, scene: SCENES[index] }));
  return (
    <Field label={say("scene")}>
      <select onChange={({ currentTarget }) => set(currentTarget.selectedIndex)}>
        {SCENES.map((scene) => (
          <option key={scene} selected={scene === opening}>
            {sayScene(scene ?? "automatic")}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function ColourFields(editing: Editing): JSX.Element {
  return (
    <div class="fields">
      {COLOURS.map((name) => (
        <ColourField key={name} name={name} {...editing} />
      ))}
    </div>
  );
}

function ColourField({ name, view, rebranding }: Editing & { name: (typeof COLOURS)[number] }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    // A new scene brings its own colours, but not under the hand of someone choosing one.
    if (input.current && input.current !== document.activeElement) input.current.value = palette(view)[name];
  }, [view, name]);
  const set = (colour: string): void =>
    rebranding.edit((theme) => ({ ...theme, colours: { ...theme.colours, [name]: colour } }));
  return (
    <Field label={say(name)}>
      <input type="color" ref={input} onChange={({ currentTarget }) => set(currentTarget.value)} />
    </Field>
  );
}
