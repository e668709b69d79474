/** The gallery of templates. */
import type { JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { Poster } from "../../ui/game-art";
import { LONGEST_NAME } from "../drafts";
import { startDraft } from "../opening";
import { newGame, TEMPLATE_GROUPS, type Template } from "../templates";
import { Button, Glyph } from "./buttons";
import { useLab } from "./lab-context";
import { ToolDialog } from "./tool-dialog";

export function NewGame(): JSX.Element {
  return (
    <ToolDialog label="New game" icon={<Glyph name="newGame" />} class="new-game">
      {(close) => <Gallery close={close} />}
    </ToolDialog>
  );
}

function Gallery({ close }: { close: () => void }): JSX.Element {
  const lab = useLab();
  const name = useRef<HTMLInputElement>(null);
  const start = (template: Template): void => {
    const { text, view } = newGame(template, name.current?.value ?? "");
    close();
    startDraft(lab, text, view.name);
  };
  return (
    <>
      <div class="naming">
        <label class="field">
          <span class="note">Name of your game (optional)</span>
          <input ref={name} maxLength={LONGEST_NAME} autocomplete="off" />
        </label>
        <p class="note">
          Then choose how it plays. Each starts at an RTP of about 96%, and all of it can be changed.
        </p>
      </div>
      {TEMPLATE_GROUPS.map(({ title, templates }) => (
        <section key={title} aria-label={title}>
          <h3>{title}</h3>
          <ul>
            {templates.map((template) => (
              <Card key={template.title} template={template} onChoose={() => start(template)} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function Card({ template, onChoose }: { template: Template; onChoose: () => void }): JSX.Element {
  const mechanic = useId();
  return (
    <li>
      <Button class="item" aria-label={template.title} aria-describedby={mechanic} onClick={onChoose}>
        <Poster view={template.view} />
        <b>{template.title}</b>
        <small id={mechanic}>{template.mechanic}</small>
      </Button>
    </li>
  );
}
