/** Cells copied from a spreadsheet: pasted anywhere on the tab, or into a box, which a phone needs. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { RefusalError } from "../../protocol/errors";
import type { Reworked } from "../changes/rework";
import { parseFile, UnusableEntry } from "../game-file";
import { plainly } from "../schema/words";
import { Button } from "../view/buttons";
import { useForm } from "./form";

interface PasteProps {
  /** Such as "a paytable". */
  what: string;
  example: string;
  read: (game: string, cells: string) => Promise<Reworked>;
}

export function Paste({ what, example, read }: PasteProps): JSX.Element {
  const { reworker } = useForm();
  const [isOpen, setOpen] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const use = async (cells: string): Promise<void> => {
    const change = (game: string): Promise<Reworked> =>
      read(game, cells).catch((error) => {
        throw error instanceof RefusalError
          ? new UnusableEntry(plainly(error, parseFile(game)).words)
          : error;
      });
    if (await reworker.askMaths(cells, change)) setOpen(false);
  };
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent): void => {
      const cells = event.clipboardData?.getData("text/plain") ?? "";
      const isElsewhere = event.target instanceof Element && event.target.closest("dialog, textarea");
      // One cell is for the field that has the caret.
      if (isElsewhere || !/[\t\n]/.test(cells.trim())) return;
      event.preventDefault();
      use(cells);
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  });
  useLayoutEffect(() => {
    if (isOpen) box.current?.focus();
  }, [isOpen]);
  return (
    <>
      <Button class="quiet add" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {`Paste ${what} from a spreadsheet…`}
      </Button>
      {isOpen && (
        <div class="paste">
          <textarea
            ref={box}
            aria-label="Cells from a spreadsheet"
            rows={5}
            wrap="off"
            placeholder={example}
            onKeyDown={(event) => event.stopPropagation()}
          />
          <Button class="primary" onClick={() => use(box.current?.value ?? "")}>
            Use these cells
          </Button>
        </div>
      )}
    </>
  );
}
