import type { ComponentChildren, ComponentProps, JSX } from "preact";

export type ButtonProps = ComponentProps<"button">;

/** Icons that only the lab has, drawn like those of the player. */
const GLYPHS = {
  undo: "M8.5 5l-4.5 4.5 4.5 4.5M4 9.5h10.5a5 5 0 0 1 0 10h-4",
  redo: "M15.5 5l4.5 4.5-4.5 4.5M20 9.5h-10.5a5 5 0 0 0 0 10h4",
  open: "M3.5 19v-13.5h5.5l2 2.5h7.5v3.5M3.5 19l3-7.5h15l-3 7.5z",
  more: "M7 10l5 5 5-5",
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
