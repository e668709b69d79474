import { expect, test, vi } from "vitest";
import { poster } from "../skins";
import { posterInTurn } from "./posters";

vi.mock("../skins", () => ({ poster: vi.fn(async (view, width) => ({ view, width })) }));

test("posters are painted one to a frame, once each, and only while they are wanted", async () => {
  const frames = [];
  vi.stubGlobal("requestAnimationFrame", (onFrame) => {
    frames.push(vi.mocked(poster).mock.calls.length);
    onFrame();
  });
  const views = ["first", "unwanted", "last"].map((name) => ({ name }));
  const signals = [new AbortController().signal, AbortSignal.abort(), new AbortController().signal];
  const askForAll = () =>
    Promise.allSettled(views.map((view, index) => posterInTurn(view, 160, signals[index])));
  const answers = await askForAll();
  expect(answers.map(({ value }) => value?.view.name)).toEqual(["first", undefined, "last"]);
  expect(await askForAll()).toEqual(answers);
  expect([frames, vi.mocked(poster).mock.calls.length]).toEqual([[0, 1], 2]);
});
