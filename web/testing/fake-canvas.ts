/** A skin and a pen that write down what they are asked for, and paint nothing. */

import { vi } from "vitest";

const PEN_CALLS =
  `save restore translate scale rotate transform beginPath rect clip fill stroke fillRect drawImage
  write drawLamp drawBackdrop drawLogo drawCabinet`.split(/\s+/);
const PEN_STATE = ["globalAlpha", "fillStyle", "strokeStyle", "lineWidth"];

/** A canvas stands in a record for all that was drawn on it. */
class FakeCanvas {
  width = 40;
  height = 40;

  constructor(public calls = []) {}

  getContext() {
    return fakePen(this);
  }

  toJSON() {
    return this.calls;
  }
}

/** A canvas may be drawn on again later. */
const asItIs = (part) => (part instanceof FakeCanvas ? [...part.calls] : part);

/** With no canvas, it keeps nothing. */
export function fakePen(canvas = null) {
  const pen = {
    canvas,
    clearRect: () => canvas.calls.splice(0),
    createPattern: (picture) => picture,
    createLinearGradient: (...line) => ({ line, addColorStop() {} }),
  };
  for (const name of PEN_CALLS) {
    pen[name] = (...parts) =>
      canvas?.calls.push([name, ...parts.map(asItIs), PEN_STATE.map((key) => pen[key])]);
  }
  return pen;
}

/** The calls that `draw` makes. */
export function callsOf(draw) {
  const canvas = new FakeCanvas();
  draw(fakePen(canvas));
  return canvas.calls;
}

/** The same, as text. */
export function recorded(draw) {
  return callsOf(draw).map((call) => JSON.stringify(call));
}

function fakeShape(...methods) {
  const shape = class {
    calls = [];
  };
  for (const name of methods) {
    shape.prototype[name] = function (...parts) {
      this.calls.push(parts);
      return this;
    };
  }
  return shape;
}

const FakePath = fakeShape("moveTo", "lineTo", "arc", "arcTo", "closePath", "ellipse", "addPath");
const FakeMatrix = fakeShape("translate", "scale", "rotate");

export function stubCanvas() {
  vi.stubGlobal("Path2D", FakePath);
  vi.stubGlobal("DOMMatrix", FakeMatrix);
  vi.stubGlobal("document", { createElement: () => new FakeCanvas() });
}

const GREY = "#808080";
const greys = (...names) => Object.fromEntries(names.map((name) => [name, GREY]));

const COLOURS = {
  ...greys("background", "primary", "accent", "highlight", "outline", "bonus", "flash", "bolt", "split"),
  alarm: { plaque: "#ff0000", frame: "#ff0000" },
  sheen: [GREY, GREY],
  jackpots: ["#000001", "#000002", "#000003", "#000004"],
  lines: [GREY],
  steps: greys("reveal", "transform", "upgrade"),
  tiers: greys("big", "mega", "epic"),
  text: { plain: [GREY], amount: [GREY], note: [GREY], split: [GREY], faded: [GREY] },
};

/** A picture is made for a size, whichever box of that size first needed it. */
const withoutPlace = (part) => (part?.width && "x" in part ? [part.width, part.height] : part);

/** Each of its pictures is the name of the method that made it, and what that was given. */
export function fakeSkin() {
  return new Proxy(
    { colours: COLOURS, label: (symbol) => symbol, specialColour: () => GREY },
    {
      get(given, name) {
        // With a `then` it would pass for a promise.
        if (name in given || name === "then") return given[name];
        if (PEN_CALLS.includes(name))
          return (pen, ...parts) => pen[name](...parts.slice(0, name === "drawCabinet" ? 1 : 3));
        return (...parts) => new FakeCanvas([name, ...parts.map(withoutPlace)]);
      },
    },
  );
}
