import { useComputed } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { GameView } from "../../protocol/types";
import { symbolLabel } from "../../skins";
import type { Reworker } from "../changes/reworker";
import { type GameFile, type Path, parseFile } from "../game-file";
import { useLab } from "../view/lab-context";

/** The value "" removes the setting. */
export type Option = [value: string, words: string];

/** What a form can ask of its pane. */
export interface Desk {
  reworker: Reworker;
  /** Goes to the strips of the game, or of the bonus or mode at this path. */
  showStrips: (owner: Path) => void;
}

/** What the fields inside a form show. */
export interface Shown extends Desk {
  file: GameFile;
  view: GameView;
  /** The view is of this file, and not of an earlier one that was valid. */
  isViewCurrent: boolean;
  symbols: string[];
  /** What players call a symbol, and its name in the file: "Tiger (Picture1)". */
  symbolWords: (symbol: string) => string;
  symbolOptions: Option[];
  faultPlace: Path;
}

const ShownContext = createContext<Shown | null>(null);

/** Gives the draft to the fields inside it. Text that they cannot show leaves them locked, on the last good game. */
export function Form({ desk, children }: { desk: Desk; children: ComponentChildren }): JSX.Element {
  const { draft, pricing } = useLab();
  const shown = useComputed((): Shown | null => {
    const { text, fitsForms } = draft.version.value;
    const [game, view] = [fitsForms.value ? text : pricing.good.value?.text, pricing.view.value];
    if (!game || !view) return null;
    const file = parseFile(game);
    const symbols = Object.keys(file.symbols);
    const symbolWords = (symbol: string): string => {
      const label = symbolLabel(view, symbol);
      return label === symbol ? symbol : `${label} (${symbol})`;
    };
    const symbolOptions = symbols.map((symbol): Option => [symbol, symbolWords(symbol)]);
    const isViewCurrent = !pricing.isChecking.value && !pricing.fault.value;
    const faultPlace = pricing.fault.value?.place ?? [];
    return { ...desk, file, view, isViewCurrent, symbols, symbolWords, symbolOptions, faultPlace };
  }).value;
  return (
    <div
      class="stack form"
      aria-busy={desk.reworker.isBusy.value}
      inert={!draft.version.value.fitsForms.value}
    >
      {shown && <ShownContext.Provider value={shown}>{children}</ShownContext.Provider>}
    </div>
  );
}

export function useForm(): Shown {
  const shown = useContext(ShownContext);
  if (!shown) throw new Error("A field belongs inside a form.");
  return shown;
}
