/** One modal dialog at a time, built when it opens and dropped when it closes. */
import type { Player } from "../../player/player";
import { isFree } from "../../player/state";
import { type Child, h } from "../../shared/dom";
import { placeNotices } from "../notices";
import { iconButton } from "../widgets";

export function openDialog(
  title: string,
  shape: "narrow" | "wide" | "sheet",
  ...content: Child[]
): HTMLDialogElement {
  closeDialog();
  const dialog: HTMLDialogElement = h(
    "dialog",
    {
      class: shape,
      "aria-labelledby": "dialog-title",
      onclose: () => discard(dialog),
      // The dialog's children cover it, so a press on the dialog itself is a press on the backdrop.
      onpointerdown: (event) => event.target === dialog && closeDialog(),
    },
    h(
      "header",
      {},
      h("h2", { id: "dialog-title" }, title),
      iconButton("round", "close", "Close", closeDialog),
    ),
    h("div", { class: "dialog-body", tabindex: 0, autofocus: true }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  placeNotices();
  return dialog;
}

export function closeDialog(): void {
  const dialog = document.querySelector("dialog");
  dialog?.close();
  if (dialog) discard(dialog);
}

/** An action that needs the reels: it closes the dialog, and stops whatever is playing first. */
export function onStage(player: Player, action: () => Promise<unknown> | unknown): () => Promise<void> {
  return async () => {
    closeDialog();
    try {
      if (!isFree(player.store.state)) await player.clearStage();
      await action();
    } catch (error) {
      player.report(error);
    }
  };
}

function discard(dialog: HTMLDialogElement): void {
  dialog.remove();
  placeNotices();
}
