import { expect, test, vi } from "vitest";
import { Clock } from "./clock";
import { Frames } from "./frames";

/** Starts a tween, and gives what reads its progress. */
function watch(clock, duration) {
  let progress = null;
  void clock.tween(duration, (t) => {
    progress = t;
  });
  return () => progress;
}

test.each([1, 16.7, 143, 1000])("a chain of tweens does not drift in steps of %d ms", async (step) => {
  const clock = new Clock("normal");
  const ends = [];
  void (async () => {
    for (const duration of [10, 25, 300, 5]) {
      await Promise.all([clock.tween(duration, () => {})]);
      ends.push(clock.now);
    }
  })();
  while (clock.now < 400) await clock.advanceTo(clock.now + step);
  expect(ends).toEqual([10, 35, 335, 340]);
});

test("no time passes during a hold, even one that fails", async () => {
  const clock = new Clock("normal");
  const starts = [];
  void (async () => {
    for (const settle of ["resolve", "reject"]) {
      await clock.tween(100, () => {});
      const work = new Promise((resolve, reject) => setTimeout({ resolve, reject }[settle], 5));
      clock.hold(work);
      await work.catch(() => {});
      starts.push(clock.now);
    }
  })();
  await clock.advanceTo(1000);
  expect(starts).toEqual([100, 200]);
});

test("a change of pace takes a tween on from where it is", async () => {
  const clock = new Clock("normal");
  const progress = watch(clock, 1000);
  await clock.advanceTo(100);
  clock.setSpeed("turbo");
  await clock.advanceTo(200);
  expect(progress()).toBeCloseTo(0.33);
  clock.setHurried(true);
  await clock.advanceTo(210);
  expect(progress()).toBeCloseTo(0.47);
  expect([clock.read("reels"), clock.read("particles")]).toEqual([265, 240]);
});

test.each([
  ["instant speed", (clock) => clock.setSpeed("instant")],
  ["a stop", (clock) => clock.stop()],
])("%s ends every tween, and any later one as it starts", (_name, end) => {
  const clock = new Clock("normal");
  const running = watch(clock, 1000);
  end(clock);
  expect([running(), watch(clock, 1000)(), clock.busy]).toEqual([1, 1, false]);
});

test("with no animation frames a timer stands in, until nothing moves; then come spare time and the idle call", async ({
  onTestFinished,
}) => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  vi.stubGlobal("requestAnimationFrame", () => 0);
  vi.stubGlobal("cancelAnimationFrame", () => {});
  vi.stubGlobal("document", { hidden: false });
  const [steps, idle, spare] = [[], vi.fn(), vi.fn()];
  const frames = new Frames({
    advance: async (elapsed) => steps.push(elapsed),
    draw: () => steps.length < 3,
    idle,
    spare,
  });
  frames.wake();
  await vi.advanceTimersByTimeAsync(5000);
  expect([steps, idle.mock.calls.length]).toEqual([[250, 250, 250], 0]);
  await vi.advanceTimersByTimeAsync(5000);
  expect([steps.length, idle.mock.calls.length]).toEqual([3, 1]);

  const [isStill] = spare.mock.calls[0];
  expect(isStill()).toBe(true);
  frames.wake();
  expect(isStill()).toBe(false);
});

test("a page that wakes from sleep carries on from where it was", ({ onTestFinished }) => {
  const [frames, steps] = [[], []];
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  vi.stubGlobal("requestAnimationFrame", (frame) => frames.push(frame));
  vi.stubGlobal("cancelAnimationFrame", () => {});
  new Frames({
    advance: async (elapsed) => steps.push(elapsed),
    draw: () => false,
    idle() {},
    spare() {},
  }).wake();
  frames[0](performance.now() + 20_000);
  expect(steps).toEqual([1100]);
});

test("a step that throws fails its own tween, and no other", async () => {
  const clock = new Clock("normal");
  const faulty = clock.tween(100, (t) => {
    if (t > 0) throw new Error("No such cell.");
  });
  const progress = watch(clock, 100);
  await Promise.all([expect(faulty).rejects.toThrow("No such cell."), clock.advanceTo(100)]);
  expect([progress(), clock.busy]).toEqual([1, false]);
});
