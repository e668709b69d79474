/** The symbols, and the chosen one's name, picture and properties. */
import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SYMBOL_IMAGE } from "../../player/images";
import { labelFrom } from "../../player/symbol-looks";
import type { Theme } from "../../protocol/types";
import type { Rework } from "../changes/work";
import { AddEntry } from "../forms/add-entry";
import { under } from "../forms/arrangement";
import { MoveButtons, RemovePart, TextButton } from "../forms/edit-buttons";
import { useForm } from "../forms/form";
import { Gallery, Upload } from "../forms/images";
import { Captioned, Card } from "../forms/layout";
import { NamedPicture, Picture } from "../forms/pictures";
import { Settings } from "../forms/settings";
import { KeyInput } from "../forms/tables";
import { setAt, valueAt } from "../game-file";
import { child, type Part, partAt } from "../schema/parts";
import { Button } from "../view/buttons";

export const SYMBOLS_KEYS = ["symbols"];

/** `place` is that of the chosen symbol, which a new name does not change. */
export function Symbols({ place }: { place: Signal<number> }): JSX.Element {
  const { file, symbols, symbolWords } = useForm();
  const all = partAt(file, ["symbols"]);
  const index = Math.min(place.value, symbols.length - 1);
  const chosen = symbols[index] ?? "";
  const choose = (at: number): void => {
    place.value = at;
  };
  const symbol = child(all, chosen);
  const actions = (
    <>
      <MoveButtons part={symbol} name={chosen} onMove={(by) => choose(index + by)} />
      <RemovePart part={symbol} name={chosen} />
    </>
  );
  return (
    <>
      <Card title="Symbols">
        <div class="tiles">
          {symbols.map((name, at) => (
            <Button key={name} aria-pressed={name === chosen} onClick={() => choose(at)}>
              <NamedPicture symbol={name} />
            </Button>
          ))}
        </div>
        <AddEntry part={all} label="Symbols" onDone={() => choose(symbols.length)} />
      </Card>
      <Card title={symbolWords(chosen)} actions={actions}>
        <Look symbol={symbol} />
        <Settings key={index} part={symbol} naming={under(chosen)} />
      </Card>
    </>
  );
}

function Look({ symbol }: { symbol: Part }): JSX.Element {
  const { file, reworker } = useForm();
  const name = `${symbol.key}`;
  const look = partAt<{ icon?: string; image?: string }>(file, ["theme", "symbols", name]);
  const { path, value: { icon, image } = {} } = look;
  const [isBrowsing, setBrowsing] = useState(false);
  const choose = async (chosen: string): Promise<void> => {
    if (await reworker.ask(chosen, path, picturing(name, { icon: chosen }, chosen))) setBrowsing(false);
  };
  return (
    <>
      <div class="look">
        <Picture symbol={name} />
        <div class="stack">
          <Settings part={look} naming={under(name)} except={["icon", "image"]}>
            <Captioned caption="Name" help="What strips, pays and reports call it." isWide>
              <KeyInput part={symbol} label={`Name of ${name}`} />
            </Captioned>
          </Settings>
          <div class="controls">
            <Button aria-expanded={isBrowsing} onClick={() => setBrowsing(!isBrowsing)}>
              Choose a picture
            </Button>
            <Upload
              label={`Image for ${name}`}
              path={path}
              limits={SYMBOL_IMAGE}
              rework={(chosen, fileName) => picturing(name, { image: chosen }, fileName)}
            />
            {(icon ?? image) && (
              <TextButton label="Remove the picture" path={path} rework={picturing(name, {})} />
            )}
          </div>
        </div>
      </div>
      {isBrowsing && <Gallery chosen={image ? undefined : icon} onChoose={choose} />}
    </>
  );
}

/** A label follows its picture, so that the rules never call a panda "Tiger". */
function picturing(name: string, { icon, image }: { icon?: string; image?: string }, source = ""): Rework {
  return ({ file }) => {
    const [path, theme] = [["theme", "symbols", name], valueAt<Theme>(file, ["theme"]) ?? {}];
    const label = valueAt(file, [...path, "label"]) && labelFrom(source, theme, name);
    for (const [key, value] of Object.entries({ label, icon, image })) setAt(file, [...path, key], value);
  };
}
