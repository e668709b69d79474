/** A stage that draws nothing, takes fake time over each event, and objects if two things use it at once. */

export const EVENT_MS = 100;

export class FakeStage {
  /** Each event shown, with the speed at which it began. */
  shown = [];
  clashes = [];
  view = null;
  grid = [];
  jackpots = [];
  caption = null;
  speed = "normal";
  autoPick = false;
  /** The boxes opened in the latest round. It never chooses one that it has chosen before. */
  opened = [];
  private nextBox = 0;
  inRound = false;
  canvas = {
    /** A picture holds the caption, so that a test can read it. */
    toBlob: (done) => done(new Blob([JSON.stringify(this.caption)])),
    captureStream: () => ({ getTracks: () => [] }),
  };
  private finishEvent = () => {};
  private openBox = () => {};

  constructor(private readonly options) {}

  async setGame(view) {
    if (this.inRound) this.clashes.push("a game opened during a round");
    if (view.theme.logo === "data:image/png;base64,AAAA") throw new Error("The logo cannot be read.");
    this.view = view;
    this.grid = view.opening_grid;
  }

  startRound() {
    if (this.inRound) this.clashes.push("a round started during a round");
    this.inRound = true;
    this.opened = [];
  }

  abandonRound() {
    this.inRound = false;
  }

  async show(event) {
    if (!this.inRound) this.clashes.push(`${event.type} was shown outside a round`);
    this.shown.push({ event, speed: this.speed, jackpots: this.jackpots });
    if (event.type === "pick" && !this.autoPick)
      await new Promise((open) => Object.assign(this, { openBox: open }));
    if (event.type === "pick") this.choose();
    if (this.speed !== "instant") {
      await new Promise((finish) => {
        this.finishEvent = finish;
        setTimeout(finish, EVENT_MS);
      });
    }
    this.grid = event.grid ?? this.grid;
    const win = event.round_win ?? event.win;
    if (win !== undefined) this.options.onWin(win);
    if (event.type === "round_end") this.inRound = false;
  }

  private choose() {
    const [box = this.nextBox++] = this.options.choices.recall(1);
    this.options.choices.note(box);
    this.opened.push(box);
  }

  setAutoPick(autoPick) {
    this.autoPick = autoPick;
    if (autoPick) this.openBox();
  }

  hold = (work) => work;
  skip = () => this.finishEvent();
  setSpeed = (speed) => Object.assign(this, { speed });
  setJackpots = (jackpots) => Object.assign(this, { jackpots });
  setCaption = (caption) => Object.assign(this, { caption });
  setMuted = (isMuted) => Object.assign(this, { isMuted });
  previewLines = (previewed) => Object.assign(this, { previewed });
  prepare = () => {};
  setInsets = () => {};
  screen = () => ({ grid: this.grid, coins: [], respinsLeft: null });
  audioStream = () => ({ getTracks: () => [] });
}
