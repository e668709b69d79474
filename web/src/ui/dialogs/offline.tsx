/** Whether the site will play with no network, which a presenter needs to see before leaving it. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { messages } from "../../i18n/messages";
import type { OfflineState } from "../../offline/copy";
import { installsByShareMenu } from "../../offline/installer";
import type { Player } from "../../player/player";
import { sayUpdate, type Updates } from "../../player/updates";
import { Icon } from "../../shared/icon";
import type { IconName } from "../../shared/icons";
import { Button } from "../widgets";

const say = messages("offline", {
  waiting: "Checking the offline copy…",
  saving: "Saving for offline use: {percent}%",
  saved: "Ready to play offline",
  unsaved: "Not saved for offline use",
  impossible:
    "This browser cannot keep an offline copy here. It needs HTTPS, and permission to store site data.",
  failed: "Not ready to play offline",
  notDelivered: "{file} did not arrive whole. Check the connection.",
  notStored: "The browser would not store it. Free some space.",
  updating: "Fetching a new version: {percent}%",
  notUpdated: "A new version could not be fetched, so this one stays.",
  shareMenu: "To install it: Share, then Add to Home Screen. Open it from there once while online.",
  save: "Save",
  install: "Install",
});

const ICONS: Record<OfflineState["is"], IconName> = {
  waiting: "hourglass",
  saving: "download",
  saved: "tick",
  unsaved: "download",
  impossible: "rules",
  failed: "warning",
};

export function OfflineCard({ updates, report }: Pick<Player, "report"> & { updates: Updates }): JSX.Element {
  const { copy, installer } = updates;
  useEffect(() => void copy.look(), [copy]);
  const [state, successor] = [copy.state.value, copy.successor.value];
  const isDue = updates.isDue.value;
  const needsSaving = state.is === "unsaved" || state.is === "failed";
  // An installed site that could not play offline would only mislead.
  const isKept = !needsSaving && state.is !== "impossible";
  const done = state.is === "saved" && !successor ? 100 : percentOf(successor ?? state).percent;
  const install = (): void => {
    copy.save();
    installer.install().catch(report);
  };
  return (
    <div class={`offline ${isDue ? "due" : state.is}`}>
      <span class="offline-badge" style={{ "--done": `${done}%` }}>
        <Icon name={isDue ? "download" : ICONS[state.is]} />
      </span>
      <p>
        {isDue ? sayUpdate("ready") : say(state.is, percentOf(state))}
        {!isDue && hintsOn(updates).map((hint) => <small key={hint}>{hint}</small>)}
      </p>
      {isDue && (
        <Button class="pill primary" disabled={!updates.isAtRest.value} onClick={updates.reload}>
          {sayUpdate("reload")}
        </Button>
      )}
      {!isDue && needsSaving && (
        <Button class="pill" onClick={() => copy.save()}>
          {say("save")}
        </Button>
      )}
      {!isDue && isKept && installer.offer.value && (
        <Button class="pill primary" onClick={install}>
          {say("install")}
        </Button>
      )}
    </div>
  );
}

function hintsOn({ copy }: Updates): string[] {
  const [state, successor] = [copy.state.value, copy.successor.value];
  const file = state.is === "failed" && state.file?.split("/").at(-1);
  const hints = [
    state.is === "failed" && (file ? say("notDelivered", { file }) : say("notStored")),
    successor?.is === "saving" && say("updating", percentOf(successor)),
    successor?.is === "failed" && say("notUpdated"),
    state.is !== "impossible" && installsByShareMenu() && say("shareMenu"),
  ];
  return hints.filter((hint) => hint !== false);
}

function percentOf(state: OfflineState): { percent: number } {
  return { percent: state.is === "saving" ? Math.floor(100 * state.fraction) : 0 };
}
