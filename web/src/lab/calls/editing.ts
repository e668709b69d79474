import type { PlayerCalls, Refusal } from "../../protocol/calls";

export interface EditingCalls extends Pick<PlayerCalls, "describe"> {
  /** Of settings that can have no effect. */
  warnings(params: { game: string }): Refusal[];
  /** `data` is a spreadsheet, as base64. With no `bonus`, its strips are the base game's. */
  with_strips(params: { game: string; data: string; name: string; bonus: string | null }): string;
}
