/** Several RTPs of the game in hand. Each becomes a draft of its own, in the same skin. */
import { batch, signal } from "@preact/signals";
import { slugOf } from "../player/library";
import { download } from "../shared/download";
import { messageOf } from "../shared/errors";
import type { TunedGame, TuningOptions } from "./calls/tuning";
import { type Drafts, LONGEST_NAME } from "./drafts";
import { titleIn } from "./game-file";
import type { Lab } from "./lab";
import { wasCancelled } from "./lane";

/** In percent. Less is a fraction typed by mistake, and the search would chase it for minutes. */
export const RTP_RANGE = { min: 1, max: 1000 };

export interface Member extends TunedGame {
  draftKey: string;
  name: string;
}

export class Family {
  /** The highest RTP first. */
  readonly members = signal<Member[]>([]);
  readonly failure = signal<string | null>(null);
  private slug = "";

  constructor(private readonly lab: Lab) {}

  /** Those that are made before a failure or Cancel are kept. */
  async make(rtps: number[], options: TuningOptions): Promise<void> {
    const { drafts, jobs, live, notices, pricing } = this.lab;
    const add = (game: TunedGame): void => {
      const [member, skin] = [keptAsDraft(drafts, game), live.skins.worn.value];
      if (skin !== undefined) live.skins.put(member.draftKey, skin);
      const members = [...this.members.value, member];
      this.members.value = members.sort((a, b) => Number(b.label) - Number(a.label));
    };
    [this.members.value, this.failure.value] = [[], null];
    try {
      this.slug = slugOf((await pricing.goodGame()).view);
      await jobs.tuneFamily(rtps, options, add);
    } catch (error) {
      if (!wasCancelled(error)) this.failure.value = messageOf(error);
      throw error;
    }
    const missed = this.members.value.filter(({ misses }) => misses.length).map(({ label }) => `${label}%`);
    const ofMisses = missed.length ? ` Only the nearest game was found for ${missed.join(", ")}.` : "";
    notices.show({
      text: `${this.members.value.length} games are kept under Drafts.${ofMisses}`,
      isError: missed.length > 0,
      action: { label: "Download all", run: () => notices.attempt(() => this.download()) },
    });
  }

  async download(): Promise<void> {
    const { zipOf } = await import("../player/skins/archive");
    const files = this.members.value.map(
      ({ label, misses, text }) =>
        [`${this.slug}-${label}${misses.length ? "-nearest" : ""}.json`, new Blob([text])] as const,
    );
    download(await zipOf(new Map(files)), `${this.slug}-family.zip`);
  }
}

/** In one batch, so that the draft in hand is never seen to change, which would end the tuning. */
function keptAsDraft(drafts: Drafts, game: TunedGame): Member {
  const ending = ` ${game.label}%${game.misses.length ? " (nearest)" : ""}`;
  return batch(() => {
    const inHand = drafts.current.key;
    drafts.open(game.text);
    drafts.rename(titleIn(game.text).slice(0, LONGEST_NAME - ending.length) + ending);
    const { key, name } = drafts.current;
    drafts.resume(inHand);
    return { ...game, draftKey: key, name };
  });
}

/** Dividing by 100 would turn 94.35 into 0.9434999999999999. */
export function fractionOf(percentage: number): number {
  return Number((percentage / 100).toPrecision(12));
}

/** The percentages in a typed list, without repeats. Null if any is not an RTP. In “94,5” the comma is a point. */
export function percentagesIn(typed: string): number[] | null {
  const words = typed.replace(/(\d),(\d)(?![\d.])/g, "$1.$2").match(/[^\s,;%]+/g) ?? [];
  const numbers = words.map((word) => (/^\d*\.?\d+$/.test(word) ? Number(word) : 0));
  const isRtp = (each: number): boolean => each >= RTP_RANGE.min && each <= RTP_RANGE.max;
  return numbers.length && numbers.every(isRtp) ? [...new Set(numbers)] : null;
}
