/** The frame of every dialog. It is modal for as long as it is rendered. */
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { messages } from "../../i18n/messages";
import type { Player } from "../../player/player";
import { NoticeTray } from "../notices";
import { IconButton } from "../widgets";

export const sayDialog = messages("dialog", {
  menu: "Menu",
  games: "Games",
  showcase: "Showcase",
  history: "History",
  rules: "Rules and paytable",
  autoplay: "Autoplay",
  rebrand: "Rebrand",
  round: "Share this round",
  embed: "Embed this game",
  close: "Close",
});

export type Shape = "narrow" | "wide" | "sheet";

interface FrameProps extends Pick<Player, "notices"> {
  title: string;
  shape: Shape;
  close: () => void;
  children: ComponentChildren;
}

export function DialogFrame({ title, shape, close, notices, children }: FrameProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing gives the focus back, which removing alone would not.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={shape}
      aria-labelledby="dialog-title"
      onClose={close}
      // The dialog's children cover it, so a press on the dialog itself is a press on the backdrop.
      onPointerDown={({ target }) => target === element.current && close()}
    >
      <header>
        <h2 id="dialog-title">{title}</h2>
        <IconButton class="round" icon="close" label={sayDialog("close")} onClick={close} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="dialog-body" tabIndex={0} autofocus>
        {children}
      </div>
      {/* A modal dialog hides all else from the keyboard and from screen readers. */}
      <NoticeTray notices={notices} />
    </dialog>
  );
}
