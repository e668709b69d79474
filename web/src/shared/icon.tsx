import type { JSX } from "preact";
import { ICONS, type IconName } from "./icons";

export function Icon({ name }: { name: IconName }): JSX.Element {
  const { lines, shapes }: { lines?: string; shapes?: string } = ICONS[name];
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      {lines && <path d={lines} />}
      {shapes && <path d={shapes} class="solid" />}
    </svg>
  );
}
