/** The panel that edits the game's `theme`, beside the stage that shows each edit. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messages } from "../../i18n/messages";
import { downloadDemo, downloadGameFile } from "../../player/downloads";
import type { Player } from "../../player/player";
import { Rebranding, type RebrandingParts } from "../../player/rebranding";
import { Poster } from "../game-art";
import { Button, Section } from "../widgets";
import { sayMenu } from "./menu";
import { ColourFields, SceneField, TextField } from "./theme-fields";
import { LogoUpload, SymbolUpload } from "./theme-images";

const say = messages("rebrand", { symbols: "Symbols", reset: "Reset", gameFile: "Game file" });

export function Rebrand(parts: RebrandingParts & Pick<Player, "director" | "notices">): JSX.Element {
  const { director, cabinet, notices, report } = parts;
  const [rebranding] = useState(() => new Rebranding(parts));
  const { view } = cabinet.game.value;
  const editing = { view, rebranding };

  async function reset(): Promise<void> {
    rebranding.reset();
    await rebranding.result();
    // The fields keep what was typed in them, so the panel is opened afresh.
    if (director.dialog.value?.name === "rebrand") director.openDialog({ name: "rebrand" });
  }
  const saveDemo = async (): Promise<void> => downloadDemo(await rebranding.result(), notices.tell);

  return (
    <>
      <div class="stack">
        <div class="poster">
          <Poster view={view} />
        </div>
        <TextField name="title" maxLength={40} {...editing} />
        <TextField name="tagline" maxLength={80} {...editing} />
        <div class="fields">
          <SceneField {...editing} />
          <LogoUpload {...editing} />
        </div>
        <ColourFields {...editing} />
      </div>
      <Section title={say("symbols")}>
        <div class="symbols">
          {view.symbols.map(({ name }) => (
            <SymbolUpload key={name} name={name} {...editing} />
          ))}
        </div>
      </Section>
      <div class="footer pinned">
        <Button class="pill" onClick={reset}>
          {say("reset")}
        </Button>
        <Button class="pill" onClick={() => rebranding.result().then(downloadGameFile)}>
          {say("gameFile")}
        </Button>
        <Button class="pill primary" onClick={() => saveDemo().catch(report)}>
          {sayMenu("download")}
        </Button>
      </div>
    </>
  );
}
