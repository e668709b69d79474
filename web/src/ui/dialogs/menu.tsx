/** The preview kit: all that a presenter takes away from the page or sets up in it. */
import { useAsyncComputed } from "@preact/signals";
import type { JSX } from "preact";
import { messages } from "../../i18n/messages";
import { downloadDemo } from "../../player/downloads";
import { packFragment } from "../../player/fragment";
import type { Player } from "../../player/player";
import { finishedRounds } from "../../player/save";
import { Section, Tile } from "../widgets";
import { sayDialog } from "./dialog";
import { sayHistory } from "./history";
import { LanguageField } from "./language";
import { MarketField, MarketNote } from "./market";
import { OfflineCard } from "./offline";
import { shareEmbed, shareRound } from "./share";

export const sayMenu = messages("menu", {
  demo: "This demo",
  rebrandHint: "A client’s skin, title and colours",
  download: "Download this demo",
  downloadHint: "One HTML file that plays offline",
  kitHint: "Pictures, a clip, art and the game sheet",
  embed: "Embed",
  embedHint: "A snippet for your own site",
  attract: "Attract loop",
  attractHint: "Plays by itself on a stand",
  attractOnHint: "On: returns when left alone",
  attractOff: "The attract loop is off.",
  lab: "Maths lab",
  labHint: "Change the game, see its price",
  lastRound: "The last round",
  linkHint: "Replays the round anywhere",
  pictureHint: "Any moment of it, up to 4K",
  clipHint: "Wide, upright or square, with sound",
});

type DemoParts = Pick<
  Player,
  | "director"
  | "cabinet"
  | "library"
  | "wardrobe"
  | "catalogue"
  | "attract"
  | "notices"
  | "parameters"
  | "report"
>;
type RoundParts = Pick<Player, "director" | "library" | "wardrobe" | "account" | "report">;

export function Menu(parts: DemoParts & RoundParts & Pick<Player, "studio" | "updates">): JSX.Element {
  return (
    <>
      <div class="audience">
        <LanguageField {...parts} />
        <MarketField {...parts} />
        <MarketNote {...parts} />
      </div>
      <Section title={sayMenu("demo")}>
        {parts.updates && <OfflineCard updates={parts.updates} report={parts.report} />}
        <DemoTiles {...parts} />
      </Section>
      <Section title={sayMenu("lastRound")}>
        <LastRoundTiles {...parts} />
      </Section>
    </>
  );
}

function DemoTiles(parts: DemoParts): JSX.Element {
  const { director, cabinet, catalogue, report } = parts;
  return (
    <div class="tiles">
      <Tile
        icon="brush"
        label={sayDialog("rebrand")}
        hint={sayMenu("rebrandHint")}
        onClick={() => director.openDialog({ name: "rebrand" }, "choice")}
      />
      <Tile
        icon="download"
        label={sayMenu("download")}
        hint={sayMenu("downloadHint")}
        onClick={() => downloadDemo(cabinet.game.value, parts).catch(report)}
      />
      <Tile
        icon="trophy"
        label={sayDialog("kit")}
        hint={sayMenu("kitHint")}
        onClick={() => director.openDialog({ name: "studio", subject: "kit" })}
      />
      <Tile
        icon="code"
        label={sayMenu("embed")}
        hint={sayMenu("embedHint")}
        onClick={() => shareEmbed(cabinet.game.value, parts).catch(report)}
      />
      <AttractTile {...parts} />
      {catalogue.lab && <LabTile cabinet={cabinet} />}
    </div>
  );
}

function AttractTile({
  director,
  attract,
  notices,
}: Pick<Player, "director" | "attract" | "notices">): JSX.Element {
  const isOn = attract.isOn.value;
  const turnOff = (): void => {
    director.closeDialog();
    attract.turnOff();
    notices.tell(sayMenu("attractOff"));
  };
  return (
    <Tile
      icon="stand"
      label={sayMenu("attract")}
      hint={sayMenu(isOn ? "attractOnHint" : "attractHint")}
      aria-pressed={isOn}
      onClick={isOn ? turnOff : () => attract.turnOn()}
    />
  );
}

/** The lab opens on this game if an address can carry it, and on its own first game if not. */
function LabTile({ cabinet }: Pick<Player, "cabinet">): JSX.Element {
  const fragment = useAsyncComputed(() => packFragment("game", cabinet.game.value.text).catch(() => ""));
  return (
    <Tile
      icon="flask"
      label={sayMenu("lab")}
      hint={sayMenu("labHint")}
      href={`lab/${fragment.value ?? ""}`}
    />
  );
}

function LastRoundTiles(parts: RoundParts): JSX.Element {
  const { director, account, report } = parts;
  const [round] = finishedRounds(account.save);
  return (
    <div class="tiles">
      <Tile
        icon="link"
        label={sayHistory("copyLink")}
        hint={sayMenu("linkHint")}
        disabled={!round}
        onClick={() => round && shareRound(round, parts).catch(report)}
      />
      <Tile
        icon="camera"
        label={sayHistory("savePicture")}
        hint={sayMenu("pictureHint")}
        disabled={!round}
        onClick={() => round && director.openDialog({ name: "studio", subject: "picture", round })}
      />
      <Tile
        icon="clip"
        label={sayHistory("saveClip")}
        hint={sayMenu("clipHint")}
        disabled={!round}
        onClick={() => round && director.openDialog({ name: "studio", subject: "clip", round })}
      />
    </div>
  );
}
