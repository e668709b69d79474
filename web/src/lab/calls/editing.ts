import type { PlayerCalls, Refusal } from "../../protocol/calls";
import type { Path } from "../game-file";

export interface EditingCalls extends Pick<PlayerCalls, "describe"> {
  /** Of settings that can have no effect. */
  warnings(params: { game: string }): Refusal[];
  /** `data` is a spreadsheet, as base64. With no `bonus`, its strips are the base game's. */
  with_strips(params: { game: string; data: string; name: string; bonus: string | null }): string;
  /** `cells` are as a spreadsheet copies them. `owner` is the path of a bonus or a mode, or empty for the base game. */
  with_pasted_strips(params: { game: string; cells: string; owner: Path }): string;
  /** Also gives how many symbols' pays the cells held. */
  with_pasted_pays(params: { game: string; cells: string }): { game: string; symbols: number };
}
