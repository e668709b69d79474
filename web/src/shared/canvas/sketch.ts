/**
 * Paints between frames. Inside `gradually`, a picture is only sketched: the calls to its pen are noted.
 * They are then made a few at a time, or all at once if the picture is needed sooner.
 * So a path or a gradient must not be changed once it has been drawn with.
 */

type Pen = CanvasRenderingContext2D;
type Picture = HTMLCanvasElement;
type Draw = (pen: Pen) => void;

interface Step {
  /** It may give further steps, which take its place. */
  run(): Step[] | undefined;
  /** The picture that it draws from, which must be finished first. */
  source?: Picture;
  /** Its share of what the browser may be left to draw at one time. */
  weight: number;
}

/** Calls `make`, and gives its result once the pictures that it painted are finished. */
export type Schedule = <Result>(make: () => Result) => Promise<Result>;

const SLICE_MS = 4;
const SHAPE = 1 / 12;

/** The calls that change pixels. Any other is also made at once on a notepad, so that the pen can be read. */
const WEIGHTS = new Map([
  ...["fill", "stroke", "strokeRect", "clearRect"].map((name) => [name, SHAPE] as const),
  ...["fillRect", "fillText", "strokeText", "drawImage", "putImageData"].map((name) => [name, 1] as const),
]);
const QUESTION = /^(get|create|measure|is)/;

/** The steps still to take, with the next at the end. */
const unfinished = new WeakMap<Picture, Step[]>();
const sketchPens = new WeakMap<Pen, { pen: Pen; steps: Step[] }>();
/** While anything is being sketched, the pictures so far. */
let sketched: Picture[] | null = null;
/** Pens of one pixel, which answer a sketch's questions. A picture's own would take time to set aside its memory. */
const spareNotepads: Pen[] = [];
let sliceEnd = 0;
let blotter: Pen | undefined;

function tinyPen(): Pen {
  return Object.assign(document.createElement("canvas"), { width: 1, height: 1 }).getContext("2d") as Pen;
}

function noting(pen: Pen, notepad: Pen, steps: Step[], name: string): (...parts: unknown[]) => unknown {
  const [method, weight, isQuestion] = [Reflect.get(pen, name), WEIGHTS.get(name) ?? 0, QUESTION.test(name)];
  return (...parts) => {
    const source = parts[0] instanceof HTMLCanvasElement ? parts[0] : undefined;
    if (!isQuestion) steps.push({ run: () => void method.apply(pen, parts), source, weight });
    else if (source) finish(source);
    return weight === 0 ? method.apply(notepad, parts) : undefined;
  };
}

/** The steps that `draw` would take with `pen`. The notepad must be in the same state, and is left so. */
function stepsOf(pen: Pen, notepad: Pen, draw: Draw): Step[] {
  const steps: Step[] = [];
  const known = new Map<string, unknown>([["canvas", pen.canvas]]);
  const standIn = new Proxy(pen, {
    get(_, name: string) {
      if (known.has(name)) return known.get(name);
      const member = Reflect.get(notepad, name);
      return typeof member === "function"
        ? known.set(name, noting(pen, notepad, steps, name)).get(name)
        : member;
    },
    set(_, name, value) {
      steps.push({ run: () => void Reflect.set(pen, name, value), weight: 0 });
      return Reflect.set(notepad, name, value);
    },
  });
  sketchPens.set(standIn, { pen, steps });
  notepad.save();
  draw(standIn);
  notepad.restore();
  return steps;
}

/** The same, for a pen that has not been used. */
function firstStepsOf(pen: Pen, draw: Draw): Step[] {
  const notepad = spareNotepads.pop() ?? tinyPen();
  const steps = stepsOf(pen, notepad, draw);
  spareNotepads.push(notepad);
  return steps;
}

function sketching<Result>(pictures: Picture[], make: () => Result): Result {
  const outer = sketched;
  sketched = pictures;
  try {
    return make();
  } finally {
    sketched = outer;
  }
}

/** Has `draw` draw on a new picture's pen, or inside `gradually` sketch on it. */
export function drawOrSketch(pen: Pen, draw: Draw): void {
  if (sketched) {
    unfinished.set(pen.canvas, firstStepsOf(pen, draw).reverse());
    sketched.push(pen.canvas);
  } else draw(pen);
}

/** Has `draw` draw to no effect, but for the pictures that it asks for. */
export function drawUnseen(pen: Pen, draw: Draw): void {
  firstStepsOf(pen, draw);
}

/** For work on pixels, which must wait for whatever has been drawn before it. It is given the real pen. */
export function inTurn(pen: Pen, work: Draw): void {
  const sketch = sketchPens.get(pen);
  if (sketch) sketch.steps.push({ run: () => void work(sketch.pen), weight: 0 });
  else work(pen);
}

/** For a part that takes long even to sketch. It may be put off, so it must share no random numbers with the rest. */
export function asPart(pen: Pen, draw: Draw): void {
  const sketch = sketchPens.get(pen);
  if (sketch)
    sketch.steps.push({ run: () => sketching([], () => stepsOf(sketch.pen, sketch.pen, draw)), weight: 0 });
  else draw(pen);
}

/** A browser puts off drawing until a picture is used, which would bring all the slices together again. */
function blot(picture: Picture): void {
  blotter ??= tinyPen();
  blotter.drawImage(picture, 0, 0);
  blotter.clearRect(0, 0, 1, 1);
}

/** Takes each step in turn. One that throws stays to be taken, so that whoever needs the picture meets the error. */
function* progress(picture: Picture): Generator<[Picture, weight: number]> {
  const steps = unfinished.get(picture) ?? [];
  for (let step = steps.at(-1); step; step = steps.at(-1)) {
    if (step.source && unfinished.has(step.source)) {
      yield* progress(step.source);
      continue;
    }
    const further = step.run() ?? [];
    steps.pop();
    for (const next of further.reverse()) steps.push(next);
    yield [picture, steps.length > 0 ? step.weight : 1];
  }
  unfinished.delete(picture);
}

export function finish(picture: Picture): void {
  if (unfinished.has(picture)) for (const _ of progress(picture));
}

/** The picture, fit to be drawn by the pen that is in use now. */
export function ready(picture: Picture): Picture {
  if (!sketched) finish(picture);
  return picture;
}

const isSliceOver = (): boolean => performance.now() > sliceEnd;

async function nextSlice(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve));
  sliceEnd = performance.now() + SLICE_MS;
}

async function finishInSlices(picture: Picture): Promise<void> {
  let undrawn = 0;
  for (const [drawnOn, weight] of progress(picture)) {
    undrawn += weight;
    if (undrawn >= 1) {
      blot(drawnOn);
      undrawn = 0;
    }
    if (isSliceOver()) await nextSlice();
  }
}

export const atOnce: Schedule = async (make) => make();

export const gradually: Schedule = async (make) => {
  if (isSliceOver()) await nextSlice();
  const pictures: Picture[] = [];
  const result = sketching(pictures, make);
  for (const picture of pictures) await finishInSlices(picture);
  return result;
};
