/** Text to take elsewhere: a round's link, and the snippet for an iframe. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messages } from "../../i18n/messages";
import { embedSnippet } from "../../player/embed";
import type { Player } from "../../player/player";
import { localAddressWarning, roundLink } from "../../player/round-link";
import type { SavedRound } from "../../player/save";
import type { CatalogueEntry } from "../../protocol/types";
import { Icon } from "../../shared/icon";
import { Button, Field } from "../widgets";

const say = messages("share", {
  roundLabel: "Link",
  roundAbout: "The link replays the round exactly, and pays nothing.",
  embedLabel: "Snippet",
  embedAbout: "Paste this into any web page. The game reports each round to that page with postMessage.",
  copy: "Copy",
  copied: "Copied to the clipboard.",
  notCopied: "The browser keeps the clipboard closed. Copy the selected text.",
});

type Parts = Pick<Player, "director" | "library">;

export async function shareRound(round: SavedRound, { director, library }: Parts): Promise<void> {
  director.openDialog({ name: "share", subject: "round", text: await roundLink(round, library) });
}

export async function shareEmbed(game: CatalogueEntry, { director, library }: Parts): Promise<void> {
  director.openDialog({ name: "share", subject: "embed", text: await embedSnippet(game, library) });
}

/** The text is on show as well, since a browser may refuse the clipboard. */
export function Share({ subject, text }: { subject: "round" | "embed"; text: string }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "notCopied">();
  const warning = localAddressWarning();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome("copied");
    } catch {
      box.current?.focus();
      setOutcome("notCopied");
    }
  }
  useEffect(() => void copy(), []);

  return (
    <div class="stack">
      <p class="lead">{say(`${subject}About`)}</p>
      <Field label={say(`${subject}Label`)}>
        <textarea ref={box} readOnly rows={4} defaultValue={text} onFocus={() => box.current?.select()} />
      </Field>
      {warning && (
        <p class="caution">
          <Icon name="warning" />
          {warning}
        </p>
      )}
      <div class="footer">
        <p class="outcome" aria-live="polite">
          {outcome && say(outcome)}
        </p>
        <Button class="pill primary" onClick={copy}>
          {say("copy")}
        </Button>
      </div>
    </div>
  );
}
