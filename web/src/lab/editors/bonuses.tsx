/** Each bonus, the cap on a round, and the other ways to pay for one. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { AddEntry } from "../forms/add-entry";
import { useForm } from "../forms/form";
import { Card } from "../forms/layout";
import { Entries, Section, Settings } from "../forms/settings";
import { child, rootOf } from "../schema/parts";

export const BONUSES_KEYS = ["bonuses", "max_win", "modes"];

export function Bonuses(): JSX.Element {
  const game = rootOf(useForm().file);
  const [bonuses, cards] = [child(game, "bonuses"), useRef<HTMLDivElement>(null)];
  const showNewest = (): unknown =>
    requestAnimationFrame(() => cards.current?.lastElementChild?.scrollIntoView({ block: "start" }));
  return (
    <>
      <Card title="Bonuses" note={bonuses.value ? bonuses.hints.help : "This game has none."}>
        <AddEntry part={bonuses} label="Bonuses" onDone={showNewest} />
      </Card>
      <div class="stack" ref={cards}>
        <Entries part={bonuses} label="Bonuses" />
      </div>
      <Section part={child(game, "modes")} />
      <Card title="Cap" note={child(game, "max_win").hints.help}>
        <Settings part={game} only={["max_win"]} />
      </Card>
    </>
  );
}
