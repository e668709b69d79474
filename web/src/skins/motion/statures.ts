import type { SymbolView } from "../../protocol/types";
import type { Look } from "../art/look";
import type { Stature } from "../skin";

const BY_ROLE: Partial<Record<SymbolView["role"], Stature>> = {
  wild: "wild",
  scatter: "scatter",
  bonus: "scatter",
  coin: "coin",
  special: "coin",
  bomb: "coin",
  mystery: "high",
};

/**
 * A card is low, and our pictures are high. A studio's are low if they are in the half that pays less, and so
 * are ours in a cascading game with no cards, where every board would otherwise be a blaze.
 */
export function staturesOf({ view, motifs }: Pick<Look, "view" | "motifs">): Map<string, Stature> {
  const bestPay = (name: string): number =>
    Math.max(
      0,
      ...view.quote.pays.flatMap(({ symbol, amounts }) =>
        symbol === name ? amounts.map(({ amount }) => amount) : [],
      ),
    );
  const pays = view.symbols.filter(({ role }) => role === "regular").map(({ name }) => bestPay(name));
  const hasCards = [...motifs.values()].some(({ kind }) => kind === "letter");
  const ranksOurs = "cascade_multipliers" in view && !hasCards;
  const isLow = (name: string): boolean => {
    const kind = motifs.get(name)?.kind;
    if (kind !== "image" && !ranksOurs) return kind === "letter";
    return pays.filter((pay) => pay > bestPay(name)).length >= Math.floor(pays.length / 2);
  };
  return new Map(
    view.symbols.map(({ name, role }) => [name, BY_ROLE[role] ?? (isLow(name) ? "low" : "high")]),
  );
}
