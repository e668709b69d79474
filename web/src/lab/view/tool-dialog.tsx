import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../shared/icon";
import { IconButton, Tool } from "./buttons";

interface DialogProps {
  label: string;
  class: string;
  children: (close: () => void) => ComponentChildren;
}

/** A button of the toolbar, and the dialog that it opens. Its contents exist only while it is open. */
export function ToolDialog({ icon, ...props }: DialogProps & { icon: ComponentChildren }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Tool label={props.label} icon={icon} onClick={() => setOpen(true)} />
      {isOpen && <Dialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Dialog({ label, children, onClose, ...props }: DialogProps & { onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const close = (): void => {
    dialog.current?.close();
    // The second half of a double click would press whatever lay beneath.
    const ignoreRepeat = (event: MouseEvent): unknown => event.detail > 1 && event.stopPropagation();
    addEventListener("click", ignoreRepeat, { capture: true, once: true });
  };
  return (
    <dialog ref={dialog} class={`tool-dialog stack ${props.class}`} aria-label={label} onClose={onClose}>
      <header>
        <h2>{label}</h2>
        <IconButton class="quiet" label="Close" onClick={close}>
          <Icon name="close" />
        </IconButton>
      </header>
      {children(close)}
    </dialog>
  );
}
