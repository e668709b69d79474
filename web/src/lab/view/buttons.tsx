import type { ComponentChildren, ComponentProps, JSX } from "preact";

export type ButtonProps = ComponentProps<"button">;

/** Icons that only the lab has, drawn like those of the player. */
const GLYPHS = {
  undo: "M8.5 5l-4.5 4.5 4.5 4.5M4 9.5h10.5a5 5 0 0 1 0 10h-4",
  redo: "M15.5 5l4.5 4.5-4.5 4.5M20 9.5h-10.5a5 5 0 0 0 0 10h4",
  open: "M3.5 19v-13.5h5.5l2 2.5h7.5v3.5M3.5 19l3-7.5h15l-3 7.5z",
  drafts: "M8 7.5v-4h12v13h-4M4 7.5h12v13h-12zM7.5 12h5M7.5 16h5",
  bin: "M4.5 7h15M9.5 7v-3h5v3M6.5 7l1 13h9l1-13",
  more: "M7 10l5 5 5-5",
  newGame: "M12 5v14M5 12h14",
  compare: "M4 5h6v14h-6zM14 5h6v14h-6zM4 10h6M14 14h6",
};

export function Glyph({ name }: { name: keyof typeof GLYPHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={GLYPHS[name]} />
    </svg>
  );
}

export function Button(props: ButtonProps): JSX.Element {
  return <button type="button" {...props} />;
}

export function IconButton({ label, ...props }: ButtonProps & { label: string }): JSX.Element {
  return <Button aria-label={label} title={label} {...props} />;
}

/** On a narrow screen only the icon shows. */
export function Tool({
  icon,
  ...props
}: ButtonProps & { label: string; icon: ComponentChildren }): JSX.Element {
  return (
    <IconButton {...props}>
      {icon}
      <span>{props.label}</span>
    </IconButton>
  );
}
