import { expect, test, vi } from "vitest";
import { drawLogo } from "./logo";

function widthDrawnIn(width, height) {
  const pen = { save() {}, restore() {}, drawImage: vi.fn() };
  drawLogo(pen, { own: { logo: { width: 400, height: 100 } } }, { x: 0, y: 0, width, height });
  return pen.drawImage.mock.calls[0][3];
}

test("a client's wide logo takes nearly all the width of a tall place beside the reels", () => {
  expect(widthDrawnIn(125, 300)).toBe(120);
});

test("above the reels it keeps a margin at its head and foot", () => {
  expect(widthDrawnIn(600, 100)).toBe(336);
});
