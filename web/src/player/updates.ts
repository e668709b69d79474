/** When this tab saves the site for offline use, and when it moves on to a new export. */
import { computed, effect, signal } from "@preact/signals";
import { messages } from "../i18n/messages";
import type { OfflineCopy } from "../offline/copy";
import { Installer } from "../offline/installer";
import { once } from "../shared/once";
import type { AttractLoop } from "./attract";
import { stepOf } from "./director/activity";
import type { Director } from "./director/director";
import type { Loading } from "./loading";
import type { Notices } from "./notices";
import type { PageParameters } from "./parameters";
import type { Wardrobe } from "./skins/wardrobe";
import type { Studio } from "./studio";

export const sayUpdate = messages("updates", { ready: "A new version is ready.", reload: "Reload" });

/** After the maths has loaded, the game's music and animations have this long to themselves. */
const HEAD_START_MS = 3000;
/** A stand's visitor who has only paused would lose their balance to a reload. */
const LEFT_ALONE_MS = 300_000;

interface Parts {
  parameters: Pick<PageParameters, "embed" | "hasManualClock">;
  director: Pick<Director, "onStage" | "dialog" | "kind" | "isPlaying">;
  loading: Loading;
  studio: Pick<Studio, "job">;
  attract: Pick<AttractLoop, "isOn">;
  wardrobe: Pick<Wardrobe, "outlivesReload">;
  notices: Pick<Notices, "advise">;
}

export class Updates {
  readonly installer = new Installer();
  readonly isDue = computed(() => this.copy.successor.value?.is === "saved");
  /** A reload now would cut short no round, autoplay or recording. The attract loop rests between its rounds. */
  readonly isAtRest = computed(() => {
    const { director, studio } = this.parts;
    const onStage = director.onStage.value;
    const isResting = onStage.kind === "attract" ? stepOf(onStage) === "resting" : stepOf(onStage) === null;
    return isResting && studio.job.value === null;
  });
  private readonly use = signal<"untouched" | "inUse" | "leftAlone">("untouched");
  private leaving: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly parts: Parts,
    readonly copy: OfflineCopy,
  ) {
    const isGuest = parts.parameters.embed || top !== self;
    this.beginOnceLoaded(isGuest);
    // An embedded page is its host's to reload, and a notice would spoil the manual clock's pictures.
    if (isGuest || parts.parameters.hasManualClock) return;
    if (navigator.webdriver) this.use.value = "inUse";
    else this.watchUse();
    this.moveOnWhenDue();
  }

  /** The attract loop is no part of the address unless it began there, and a stand must not lose it. */
  readonly reload = (): void => {
    const address = new URL(location.href);
    if (this.parts.attract.isOn.peek()) address.searchParams.set("attract", "1");
    else address.searchParams.delete("attract");
    history.replaceState(null, "", address);
    location.reload();
  };

  private beginOnceLoaded(isGuest: boolean): void {
    const { loading, director } = this.parts;
    const begin = (): void => this.copy.begin({ isGuest });
    once(
      () => loading.status.value !== "underWay",
      () => setTimeout(() => once(() => !director.isPlaying.value, begin), HEAD_START_MS),
    );
  }

  private watchUse(): void {
    const { director, studio } = this.parts;
    const noteUse = (): void => {
      this.use.value = "inUse";
      clearTimeout(this.leaving);
      this.leaving = setTimeout(() => {
        this.use.value = "leftAlone";
      }, LEFT_ALONE_MS);
    };
    for (const type of ["pointerdown", "keydown", "wheel"])
      addEventListener(type, noteUse, { capture: true, passive: true });
    // The wait runs from the end of a round, which a script may have started.
    effect(() => {
      if (studio.job.value || !["idle", "opening", "attract", "fault"].includes(director.kind.value))
        return noteUse;
    });
  }

  private moveOnWhenDue(): void {
    const { director, attract, wardrobe, notices } = this.parts;
    const isFree = computed(() => this.isDue.value && this.isAtRest.value && !director.dialog.value);
    // A guest's balance and history are in this tab alone. Only on an unattended stand will nobody miss them.
    const isUnclaimed = (): boolean =>
      this.use.value === "untouched" || (this.use.value === "leftAlone" && attract.isOn.value);
    // A page cannot go back to the full screen by itself.
    const losesNothing = (): boolean => wardrobe.outlivesReload() && !document.fullscreenElement;
    once(() => isFree.value && isUnclaimed() && losesNothing(), this.reload);

    const isIdle = (): boolean => isFree.value && director.kind.value === "idle";
    const offer = (): void =>
      notices.advise(sayUpdate("ready"), {
        action: { label: sayUpdate("reload"), run: this.reload },
        isTrue: () => this.isAtRest.value,
      });
    once(() => isIdle() && !isUnclaimed(), offer);
  }
}
