/** The Play tab: the player in its frame, and the buttons that steer it. */
import type { JSX, TargetedEvent } from "preact";
import { ofThisExport } from "../../offline/copy";
import type { PreviewFrame, PreviewHost } from "../../player/preview/contract";
import { Icon } from "../../shared/icon";
import { actOnGame } from "../lab";
import { CHARTS_TAB, NOT_LOADED, PLAY_TAB } from "../live-game";
import { PAGES } from "../sharing";
import { acceptDrops } from "../window-events";
import { Button } from "./buttons";
import { useLab } from "./lab-context";

export function LivePanel(): JSX.Element {
  const { live } = useLab();
  const host = live.host.value;
  return (
    <div class="live">
      <div class="screen">
        {host && <Frame host={host} />}
        {!live.preview.value && <Waiting />}
      </div>
      <Steering />
    </div>
  );
}

function Frame({ host }: { host: PreviewHost }): JSX.Element {
  const lab = useLab();
  const attach = (frame: PreviewFrame | null): void => {
    if (frame) frame.previewHost = host;
  };
  const check = ({ currentTarget }: TargetedEvent<HTMLIFrameElement>): void => {
    // A frame that was refused, or given an error's page, loads all the same.
    const page = currentTarget.contentDocument;
    if (page?.querySelector("script#site")) acceptDrops(lab, page);
    else host.onFailure();
  };
  return (
    <iframe
      ref={attach}
      src={ofThisExport(`${PAGES.player}?embed=1`)}
      title="The game"
      allow="fullscreen"
      onLoad={check}
    />
  );
}

function Waiting(): JSX.Element {
  const { live, pricing } = useLab();
  if (live.hasFailed.value) {
    return (
      <div class="waiting">
        <p>{NOT_LOADED}</p>
        <Button onClick={() => live.retry()}>Load the player</Button>
      </div>
    );
  }
  const hasNoGame = pricing.fault.value && !pricing.good.value;
  return (
    <div class="waiting">
      <Icon name="play" />
      <p>
        {hasNoGame ? "The game plays here once it is valid." : "The game plays here, and follows each edit."}
      </p>
    </div>
  );
}

function Steering(): JSX.Element {
  const lab = useLab();
  const { live, notices, pricing } = lab;
  const skin = live.skins.worn.value;
  return (
    <div class="controls">
      <Button
        disabled={!pricing.view.value?.scenarios.length}
        onClick={() => notices.attempt(() => live.open("showcase"))}
      >
        <Icon name="star" />
        Showcase
      </Button>
      <Button class="skin" onClick={() => notices.attempt(() => live.open("rebrand"))}>
        <Icon name="brush" />
        <span>{skin === undefined ? "Add a skin" : `Skin: ${skin}`}</span>
      </Button>
      <span class="note">{pricing.fault.value && live.preview.value && "This is the last good game."}</span>
      <Button
        class="primary"
        aria-label="Download demo"
        onClick={() => actOnGame(lab, () => live.downloadDemo())}
      >
        <Icon name="download" />
        <span>
          <span class="roomy">Download </span>demo
        </span>
      </Button>
    </div>
  );
}

/** On a narrow screen the game covers the editor, and this is the way there and back. */
export function PlayOrEdit(): JSX.Element {
  const { tab, isShown } = useLab().live;
  const toggle = (): void => {
    tab.value = isShown.value ? CHARTS_TAB : PLAY_TAB;
  };
  return (
    <Button class="play-or-edit" onClick={toggle}>
      <Icon name={isShown.value ? "grid" : "play"} />
      {isShown.value ? "Edit" : "Preview"}
    </Button>
  );
}
