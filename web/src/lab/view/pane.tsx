import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX, TargetedKeyboardEvent } from "preact";
import { Button } from "./buttons";

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface PaneProps {
  label: string;
  panels: Record<string, ComponentChildren>;
  /** The name of the panel on show, which the tabs change. */
  shown: Signal<string>;
  /** Under whichever panel is on show. */
  footer?: ComponentChildren;
}

/** Half of the page, with a tab for each of its panels. */
export function Pane({ label, panels, shown, footer }: PaneProps): JSX.Element {
  const tabs = Object.keys(panels);
  const step = ({ key, currentTarget }: TargetedKeyboardEvent<HTMLElement>): void => {
    const by = ARROW_STEPS[key];
    if (!by) return;
    const next = [...currentTarget.querySelectorAll("button")].at(
      (tabs.indexOf(shown.value) + by) % tabs.length,
    );
    next?.click();
    next?.focus();
  };
  return (
    <section class="pane" aria-label={label}>
      <div role="tablist" aria-label={label} onKeyDown={step}>
        {tabs.map((tab) => (
          <Button
            key={tab}
            role="tab"
            aria-selected={tab === shown.value}
            tabIndex={tab === shown.value ? 0 : -1}
            onClick={() => {
              shown.value = tab;
            }}
          >
            {tab}
          </Button>
        ))}
      </div>
      {tabs.map((tab) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a panel scrolls, and the keyboard must reach it
        <div key={tab} role="tabpanel" aria-label={tab} tabIndex={0} hidden={tab !== shown.value}>
          {panels[tab]}
        </div>
      ))}
      {footer}
    </section>
  );
}
