import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./buttons";

const MARGIN = 8;

interface MenuProps {
  /** The button, which must take these props. */
  opener: (props: { popovertarget: string }) => JSX.Element;
  children: ComponentChildren;
}

/** A list that drops from a button. */
export function Menu({ opener, children }: MenuProps): JSX.Element {
  const id = useId();
  return (
    <>
      {opener({ popovertarget: id })}
      <div id={id} class="menu" popover="auto" onBeforeToggle={placeUnderOpener}>
        {children}
      </div>
    </>
  );
}

function placeUnderOpener({ currentTarget: list }: TargetedEvent<HTMLElement>): void {
  const { left = 0, bottom = 0 } = list.previousElementSibling?.getBoundingClientRect() ?? {};
  list.style.setProperty("--left", `${left}px`);
  list.style.setProperty("--top", `${bottom + MARGIN}px`);
}

interface MenuItemProps {
  label: string;
  detail?: string;
  onChoose: () => unknown;
}

export function MenuItem({ label, detail, onChoose }: MenuItemProps): JSX.Element {
  const choose = ({ currentTarget }: TargetedEvent<HTMLElement>): void => {
    onChoose();
    currentTarget.parentElement?.hidePopover();
  };
  return (
    <Button class="item" onClick={choose}>
      <b>{label}</b>
      {detail && <small>{detail}</small>}
    </Button>
  );
}
