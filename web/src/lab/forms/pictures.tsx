/** The symbols' own art, small, for the forms. */
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useEffect, useMemo } from "preact/hooks";
import type { GameView } from "../../protocol/types";
import { pngOf } from "../../shared/canvas/png";
import { symbolLabel, symbolPicture } from "../../skins";
import { useArt } from "../view/art";
import { useForm } from "./form";

const SIZE = 128;

/** A URL for each symbol's name. */
type Pictures = Map<string, string>;

const PicturesContext = createContext<Pictures | undefined>(undefined);

export function WithPictures({ children }: { children: ComponentChildren }): JSX.Element {
  const blobs = useArt(({ symbols }) => symbols.map(({ name, role }) => [name, role]), drawSymbols);
  const pictures = useMemo(
    () => new Map(blobs?.map(([name, blob]) => [name, URL.createObjectURL(blob)])),
    [blobs],
  );
  useEffect(() => () => pictures.forEach(URL.revokeObjectURL), [pictures]);
  return <PicturesContext.Provider value={pictures}>{children}</PicturesContext.Provider>;
}

async function drawSymbols(view: GameView): Promise<[string, Blob][]> {
  const drawn = view.symbols.map(async ({ name }): Promise<[string, Blob][]> => {
    const canvas = await symbolPicture(view, name, SIZE);
    const blob = await pngOf(canvas);
    return blob ? [[name, blob]] : [];
  });
  return (await Promise.all(drawn)).flat();
}

export function Picture({ symbol }: { symbol: string }): JSX.Element {
  const url = useContext(PicturesContext)?.get(symbol);
  return url ? <img class="picture" src={url} alt="" /> : <span class="picture" />;
}

export function NamedPicture({ symbol }: { symbol: string }): JSX.Element {
  const { view, symbolWords } = useForm();
  const label = symbolLabel(view, symbol);
  return (
    <span class="symbol" title={symbolWords(symbol)}>
      <Picture symbol={symbol} />
      <span>
        <b>{label}</b>
        {label !== symbol && <small>{symbol}</small>}
      </span>
    </span>
  );
}
