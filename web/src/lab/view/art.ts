import { useAsyncComputed, useComputed } from "@preact/signals";
import type { GameView } from "../../protocol/types";
import { useLab } from "./lab-context";

/** Art for the game on show. Drawing is slow, so it waits for a change in the theme or in what `dependsOn` gives. */
export function useArt<Art>(
  dependsOn: (view: GameView) => unknown,
  draw: (view: GameView) => Promise<Art>,
): Art | undefined {
  const { view } = useLab().pricing;
  const look = useComputed(() => view.value && JSON.stringify([view.value.theme, dependsOn(view.value)]));
  const drawLatest = (): Promise<Art> | undefined => {
    const latest = view.peek();
    return look.value && latest ? draw(latest) : undefined;
  };
  return useAsyncComputed(drawLatest, { throwOnError: false }).value;
}
