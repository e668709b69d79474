/** Pictures and clips of the stage. The meters are DOM, so the stage paints a copy of them meanwhile. */
import { download } from "../shared/dom";
import { slugOf } from "./library";
import { replay } from "./navigation";
import type { Player } from "./player";
import type { SavedRound } from "./save";
import { markOf } from "./state";

/** MP4 with H.264 plays in slide decks and messengers; not every browser can write it. */
const CLIP_TYPES = ["video/mp4;codecs=avc1,mp4a.40.2", "video/webm;codecs=vp8,opus"];
const CLIP_FRAME_RATE = 30;
const CLIP_BITS_PER_SECOND = 6_000_000;
const CLIP_TAIL_MS = 1000;

let capturesRunning = 0;

export async function savePicture(player: Player): Promise<void> {
  const picture = await withMeters(
    player,
    () => new Promise<Blob | null>((resolve) => player.stage.canvas.toBlob(resolve, "image/png")),
  );
  if (!picture) throw new Error("The browser could not make the picture.");
  download(picture, `${slugOf(player.store.state.game.view)}.png`);
}

/** The round as it ended. */
export function savePictureOf(player: Player, round: SavedRound): Promise<void> {
  return replay(player, round, "instant", (show) => show().then(() => savePicture(player)));
}

/** Records the round while it replays. */
export async function saveClipOf(player: Player, round: SavedRound): Promise<void> {
  const mimeType = CLIP_TYPES.find((type) => globalThis.MediaRecorder?.isTypeSupported(type));
  if (!mimeType) throw new Error("This browser cannot record video. A picture can still be saved.");
  const speed = player.store.state.speed === "turbo" ? "turbo" : "normal";
  await replay(player, round, speed, async (show) => {
    player.tell("Recording. The clip is saved when the round ends.");
    const clip = await withMeters(player, () => record(player, mimeType, show));
    const extension = mimeType.startsWith("video/mp4") ? "mp4" : "webm";
    download(clip, `${slugOf(player.store.state.game.view)}.${extension}`);
  });
}

async function record({ stage }: Player, mimeType: string, show: () => Promise<unknown>): Promise<Blob> {
  const video = stage.canvas.captureStream(CLIP_FRAME_RATE).getTracks();
  const stream = new MediaStream([...video, ...stage.audioStream().getTracks()]);
  const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: CLIP_BITS_PER_SECOND });
  const clip = new Promise<Blob>((resolve) => {
    recorder.ondataavailable = ({ data }) => resolve(data);
  });
  recorder.start();
  try {
    await show();
    await new Promise((resolve) => setTimeout(resolve, CLIP_TAIL_MS));
  } finally {
    recorder.stop();
    for (const track of video) track.stop();
  }
  return clip;
}

async function withMeters<Result>(player: Player, capture: () => Promise<Result>): Promise<Result> {
  const { store, stage, formats } = player;
  const stop = store.watch((state) => {
    const meters = [
      { label: "Balance", text: formats.money(state.balance) },
      { label: "Bet", text: formats.money(state.bet) },
      { label: "Win", text: formats.money(state.win) },
    ];
    const isShowcase = markOf(state).startsWith("Showcase");
    stage.setCaption([...meters, { label: "Play money", text: isShowcase ? "Showcase" : "Demo" }]);
  });
  capturesRunning++;
  try {
    return await capture();
  } finally {
    stop();
    if (--capturesRunning === 0) stage.setCaption(null);
  }
}
