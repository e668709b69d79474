import type { Coin, HoldEndEvent, HoldRespinEvent, HoldStartEvent } from "../protocol/record";
import { type Box, centreOf, type Point, stamp } from "../shared/canvas/pen";
import { cycle } from "../shared/cycle";
import { starCoin } from "../skins/art/coins";
import { facesOf, keyOf } from "../stage/board";
import { bannerPoint } from "../stage/draw-curtain";
import { counterBox } from "../stage/draw-meters";
import { swell } from "../stage/easing";
import type { Stage } from "../stage/stage";
import { TIMINGS } from "../stage/timings";
import { announce } from "./banner";
import { emblemOf, enterBonus, leaveBonus, showTotal } from "./bonus";
import { burst, countWin, exclaim, fly, gleam, inTurn, lightning, pulseCounter, shake } from "./effects";
import type { Handlers } from "./handlers";
import { landReels, startReels } from "./reels";

const { lock, lockStagger, lastRespin, refill, rest, collect, jackpot } = TIMINGS.hold;
const MOST_LAMPS = 5;
const HEARTBEATS = 3;

/** Lifts a coin off its reel, and slams it into place. */
async function lockCoin(stage: Stage, coin: Coin, index: number): Promise<void> {
  const { board } = stage;
  const key = keyOf(coin);
  board.hold?.coins.set(key, coin);
  await stage.tween(lock * 0.6, (t) =>
    board.poses.set(key, { scale: 1 + stage.flourish(swell(t ** 1.8) * 0.4) }),
  );
  board.poses.delete(key);
  stage.cue("lock", index);
  burst(stage, stage.centre(coin));
  shake(stage, 0.9);
  const counter = stage.counters.get("coins");
  if (counter) counter.value = board.hold?.coins.size ?? 0;
  const name = board.jackpots.find(({ value }) => value === coin.value)?.name;
  if (name) stage.wonJackpots.add(name);
  await stage.wait(lock * 0.4);
}

async function start(stage: Stage, event: HoldStartEvent): Promise<void> {
  const { board, counters } = stage;
  const { symbol, alphabet, respins_left: respins } = event;
  const cells = board.grid.flat().length;
  const detail = `Coins stay. ${respins} ${respins === 1 ? "respin" : "respins"} to land more.`;
  await enterBonus(stage, { title: "HOLD & WIN", detail, emblem: emblemOf(stage, symbol) }, () => {
    board.hold = { symbol, alphabet, coins: new Map() };
    board.jackpots = event.jackpots;
    board.tallWilds.clear();
    for (const coin of event.coins) board.setFace(coin, { name: symbol, value: coin.value });
    counters.set("respins", { label: "RESPINS", value: respins, lamps: respins <= MOST_LAMPS ? respins : 0 });
    counters.set("coins", { label: "COINS", value: 0, format: (held) => `${held} / ${cells}` });
    stage.note = event.full_grid_prize
      ? `Fill every cell to win ${stage.money(event.full_grid_prize)}`
      : "Every coin pays its value";
  });
  await inTurn(
    stage,
    event.coins,
    Math.min(lockStagger, (lockStagger * 10) / event.coins.length),
    (coin, index) => lockCoin(stage, coin, index),
  );
}

/** The board's frame beats red, like a heart. */
async function holdBreath(stage: Stage): Promise<void> {
  void exclaim(stage, "LAST RESPIN", lastRespin);
  for (let beat = 0; beat < HEARTBEATS; beat++) {
    stage.cue("heartbeat");
    void pulseCounter(stage, "respins");
    await stage.play("board", lastRespin / HEARTBEATS, (pen, t) => {
      pen.globalAlpha = stage.calm ? 0.7 : swell(t ** 0.6);
      for (const reel of stage.layout.reels)
        stamp(pen, stage.scenery.litFrame(reel, "#ff2222"), centreOf(reel));
    });
  }
}

async function respin(stage: Stage, event: HoldRespinEvent): Promise<void> {
  const { board } = stage;
  const counter = stage.counters.get("respins");
  if (!board.hold || !counter) throw new Error("A respin came before its bonus had started.");
  const { coins: held, alphabet, symbol } = board.hold;
  const full = [...board.reels.keys()].filter((col) =>
    cycle(board.reels, col).faces.every((_, row) => held.has(keyOf({ col, row }))),
  );
  // Coins pass by often enough to tease, whatever the alphabet's length.
  const blanks = alphabet.filter((name) => name !== symbol);
  const strip = [symbol, ...blanks, ...blanks, ...blanks].slice(0, 7);

  counter.alarm = counter.value === 1;
  counter.value -= 1;
  startReels(stage, [strip], full);
  void gleam(stage);
  if (counter.alarm) await holdBreath(stage);
  await landReels(stage, facesOf(event.grid, event.coins), [], (col) =>
    inTurn(
      stage,
      event.new_coins.filter((coin) => coin.col === col),
      lockStagger,
      (coin) => lockCoin(stage, coin, held.size),
    ),
  );
  counter.alarm = false;
  while (event.refilled && counter.value < Math.min(event.respins_left, MOST_LAMPS)) {
    stage.cue("refill", counter.value++);
    stage.emit("spark", centreOf(counterBox(stage, "respins")), 8);
    await pulseCounter(stage, "respins", refill * 1.6);
  }
  counter.value = event.respins_left;
  await stage.wait(rest);
}

async function announceJackpot(stage: Stage, name: string, amount: number): Promise<void> {
  stage.wonJackpots.add(name);
  stage.cue("bigWin");
  stage.emit("coin", bannerPoint(stage, 20), 30);
  const rays = stage.scenery.jackpotColour(name);
  const emblem = () => stage.scenery.kept(`jackpot ${rays}`, () => starCoin(stage.layout.unit * 28, rays));
  await announce(stage, { title: `${name.toUpperCase()} JACKPOT`, amount, rays, emblem }, jackpot);
}

/** Coins strike the edge of the total, so as not to hide it. */
function nearestPoint({ x, y, width, height }: Box, to: Point): Point {
  return { x: Math.min(Math.max(to.x, x), x + width), y: Math.min(Math.max(to.y, y), y + height) };
}

async function end(stage: Stage, event: HoldEndEvent): Promise<void> {
  const { board, counters } = stage;
  const before = stage.win;
  const uncollected = new Set(event.collected.map(keyOf));
  counters.delete("respins");
  showTotal(stage);
  stage.note = "Collecting the coins";
  await stage.wait(rest);
  board.spotlight = uncollected;
  for (const [index, coin] of event.collected.entries()) {
    const face = board.faceAt(coin);
    const won = board.jackpots.find(({ value }) => value === coin.value);
    if (won) await announceJackpot(stage, won.name, coin.value);
    uncollected.delete(keyOf(coin));
    const total = nearestPoint(counterBox(stage, "total"), stage.centre(coin));
    lightning(stage, stage.centre(coin), total, collect * 0.7);
    await fly(
      stage,
      () => stage.picture(face),
      stage.centre(coin),
      total,
      collect * Math.min(1.25, 18 / event.collected.length),
    );
    stage.setWin(before + coin.total);
    stage.cue("collect", index);
    stage.emit("spark", total, 7);
    void pulseCounter(stage, "total", collect);
  }
  board.light(null);
  if (event.full_grid_prize > 0) {
    stage.note = "Every cell is filled!";
    await announceJackpot(stage, "Grand", event.full_grid_prize);
  }
  await countWin(stage, event.round_win, rest);
  await leaveBonus(stage, "BONUS WIN", event.amount, () => {
    board.hold = null;
  });
}

export const holdAndWin: Handlers<"hold_start" | "hold_respin" | "hold_end"> = {
  hold_start: start,
  hold_respin: respin,
  hold_end: end,
};
