import type { JSX } from "preact";
import { messages } from "../../i18n/messages";
import { sayMeter } from "../../player/meter-names";
import type { Player } from "../../player/player";
import { finishedRounds, HISTORY_LENGTH, netPosition, type SavedRound } from "../../player/save";
import { Figure, IconButton } from "../widgets";
import { shareRound } from "./share";

export const sayHistory = messages("history", {
  rounds: "Rounds",
  staked: "Staked",
  won: "Won",
  net: "Net position",
  about:
    "The last {count, plural, one {round} other {# rounds}}. A replay pays nothing, and the figures leave out showcase rounds.",
  empty: "No rounds yet. Those that you play appear here.",
  replay: "Replay",
  copyLink: "Copy link",
  savePicture: "Save PNG",
  saveClip: "Save video clip",
});

type RowParts = Pick<Player, "director" | "library" | "navigation" | "capture" | "formats" | "report">;

/** It reads no signal, so the list stays still while rounds are played behind it. */
export function History(parts: RowParts & Pick<Player, "account">): JSX.Element {
  const { formats } = parts;
  const { save } = parts.account;
  const rounds = finishedRounds(save);
  return (
    <>
      <dl class="figures">
        <Figure label={sayHistory("rounds")}>{save.totals.rounds}</Figure>
        <Figure label={sayHistory("staked")}>{formats.money(save.totals.staked)}</Figure>
        <Figure label={sayHistory("won")}>{formats.money(save.totals.won)}</Figure>
        <Figure label={sayHistory("net")}>{formats.gainOrLoss(netPosition(save))}</Figure>
      </dl>
      <p class="lead">{sayHistory(rounds.length > 0 ? "about" : "empty", { count: HISTORY_LENGTH })}</p>
      <ol class="history">
        {rounds.map((round) => (
          <Row key={round.id} round={round} {...parts} />
        ))}
      </ol>
    </>
  );
}

function Row({ round, ...parts }: RowParts & { round: SavedRound }): JSX.Element {
  const { navigation, capture, formats, report } = parts;
  const actions = [
    ["play", "replay", () => navigation.replay(round)],
    ["link", "copyLink", () => shareRound(round, parts)],
    ["camera", "savePicture", () => capture.savePictureOf(round)],
    ["clip", "saveClip", () => capture.saveClipOf(round)],
  ] as const;
  return (
    <li>
      <div class="about">
        <strong>{round.title}</strong>
        <small>
          {formats.time(round.time)}
          {round.scenario !== null && <span class="badge">{sayMeter("showcase")}</span>}
        </small>
      </div>
      {(["bet", "win"] as const).map((name) => (
        <div key={name} class={round[name] > round.bet ? "amount lit" : "amount"}>
          <small>{sayMeter(name)}</small>
          <strong>{formats.money(round[name])}</strong>
        </div>
      ))}
      <div class="row-actions">
        {actions.map(([icon, name, act]) => (
          <IconButton
            key={name}
            class="round"
            icon={icon}
            label={sayHistory(name)}
            onClick={() => act().catch(report)}
          />
        ))}
      </div>
    </li>
  );
}
