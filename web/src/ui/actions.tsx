/** The buttons that play: Spin, turbo, autoplay and "Play the bonus". */
import type { JSX } from "preact";
import { messages } from "../i18n/messages";
import type { Player } from "../player/player";
import { Icon } from "../shared/icon";
import { partsOf } from "./marked";
import { Button, IconButton } from "./widgets";

const say = messages("actions", {
  spin: "Spin",
  turbo: "Turbo",
  autoplay: "Autoplay",
  stopAutoplay: "Stop autoplay",
  playBonus: "Play the <em>bonus</em>",
});

export function SpinButton({ director, controls }: Pick<Player, "director" | "controls">): JSX.Element {
  const isPlaying = director.isPlaying.value;
  return (
    <Button
      class={isPlaying || director.kind.value === "autoplay" ? "spin playing" : "spin"}
      aria-label={say("spin")}
      aria-keyshortcuts="Space"
      disabled={!isPlaying && (director.isOpening.value || director.fault.value !== null)}
      onClick={() => controls.spin()}
    >
      <span class="dome">
        <Icon name="spin" />
        <Icon name="skip" />
      </span>
    </Button>
  );
}

export function TurboButton({ cabinet }: Pick<Player, "cabinet">): JSX.Element {
  return (
    <IconButton
      class="round turbo"
      icon="turbo"
      label={say("turbo")}
      aria-pressed={cabinet.speed.value !== "normal"}
      onClick={() => cabinet.toggleTurbo()}
    />
  );
}

export function AutoplayButton({ director, autoplay }: Pick<Player, "director" | "autoplay">): JSX.Element {
  const onStage = director.onStage.value;
  const isRunning = onStage.kind === "autoplay";
  return (
    <IconButton
      class={isRunning ? "round auto running" : "round auto"}
      icon="autoplay"
      label={say(isRunning ? "stopAutoplay" : "autoplay")}
      disabled={!isRunning && !director.isFree.value}
      onClick={() => (isRunning ? autoplay.stop() : director.openDialog({ name: "autoplay" }))}
    >
      <span class="count">{isRunning && onStage.left}</span>
    </IconButton>
  );
}

export function BonusButton({
  director,
  cabinet,
  controls,
}: Pick<Player, "director" | "cabinet" | "controls">): JSX.Element {
  const [before, marked, after] = partsOf(say("playBonus"));
  return (
    <Button
      class="bonus"
      aria-label={before + marked + after}
      hidden={cabinet.game.value.view.bonuses.length === 0}
      disabled={!director.isFree.value}
      onClick={() => controls.playBonus()}
    >
      {before && <span>{before}</span>}
      <strong>{marked}</strong>
      {after && <span>{after}</span>}
    </Button>
  );
}
