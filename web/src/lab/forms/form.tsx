import { useComputed } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import type { GameView } from "../../protocol/types";
import { type GameFile, type Path, parseFile } from "../game-file";
import { useLab } from "../view/lab-context";

/** What the fields inside a form show. */
export interface Shown {
  file: GameFile;
  view: GameView;
  symbols: string[];
  faultPlace: Path;
}

const ShownContext = createContext<Shown | null>(null);

/** Gives the draft to the fields inside it. Text that they cannot show leaves them locked, on the last good game. */
export function Form({ children }: { children: ComponentChildren }): JSX.Element {
  const { draft, pricing } = useLab();
  const shown = useComputed((): Shown | null => {
    const { text, fitsForms } = draft.version.value;
    const [game, view] = [fitsForms.value ? text : pricing.good.value?.text, pricing.view.value];
    if (!game || !view) return null;
    const file = parseFile(game);
    return { file, view, symbols: Object.keys(file.symbols), faultPlace: pricing.fault.value?.place ?? [] };
  }).value;
  return (
    <div class="stack" inert={!draft.version.value.fitsForms.value}>
      {shown && <ShownContext.Provider value={shown}>{children}</ShownContext.Provider>}
    </div>
  );
}

export function useForm(): Shown {
  const shown = useContext(ShownContext);
  if (!shown) throw new Error("A field belongs inside a form.");
  return shown;
}
