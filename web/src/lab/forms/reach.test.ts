// @vitest-environment happy-dom
/** A user who works every control, with a maths that accepts anything, must be able to write every key. */
import { computed, signal } from "@preact/signals";
import { act, cleanup, fireEvent, render } from "@testing-library/preact";
import { createElement } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import published from "../../../../py_maths/schemas/game.schema.json";
import { Draft, historyOf } from "../draft";
import { EditPane } from "../editors/edit-pane";
import { Notices } from "../notices";
import { GAME_SCHEMA } from "../schema/schema";
import { LabContext } from "../view/lab-context";

vi.mock("../../protocol/site", () => ({ site: { games: [] } }));
vi.mock("../../skins", () => ({
  symbolLabel: (_, name) => name,
  symbolPicture: () => new Promise(() => {}),
}));
vi.mock("../../skins/choices", () => ({
  worldPalette: () => ({}),
  PICTURE_NAMES: ["owl"],
  pictureUrl: async () => "",
}));
vi.mock("../../player/images", async (original) => ({
  ...(await original()),
  readImage: async () => "data:image/png;base64,AAAA",
}));
vi.mock("../editors/json", () => ({ JsonEditor: () => null }));

const STRIPS = [["A"], ["B"]];
const GAME = {
  format: 1,
  name: "Bare",
  rows: 2,
  symbols: { A: {}, B: {} },
  reels: STRIPS,
  paylines: [[0, 0]],
  pays: [{ symbol: "A", mode: "line", pay: { 2: 1 } }],
  bonuses: { first: { kind: "walking_wilds", trigger: { symbol: "A", count: 1 } } },
};
const TABS = ["Board", "Symbols", "Paytable", "Reels", "Bonuses", "Theme", "Target"];

afterEach(cleanup);

/** Each key as a path, with * for any name or index, and a step's or a bonus's kind in its place. */
function keysInSchema(written, path = "") {
  const schema = written.$ref ? published.definitions[written.$ref.split("/").at(-1)] : written;
  const within = (part, step) => (typeof part === "object" ? keysInSchema(part, path + step) : []);
  return [
    ...Object.entries(schema.properties ?? {}).flatMap(([key, part]) =>
      key === "kind" ? [] : [`${path}.${key}`, ...within(part, `.${key}`)],
    ),
    ...[schema.items, schema.additionalProperties].flatMap((part) => within(part, ".*")),
    ...[schema.then, schema.else].flatMap((part) => within(part, "")),
    ...(schema.allOf ?? []).flatMap((kind) => within(kind.then, `(${kind.if.properties.kind.const})`)),
  ];
}

function changedPaths(before, after, path = "") {
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  const here = after?.kind ? `${path}(${after.kind})` : path;
  const entries = typeof after === "object" ? Object.entries(after) : [];
  return [path, ...entries.flatMap(([key, value]) => changedPaths(before?.[key], value, `${here}.${key}`))];
}

function openPane() {
  const text = JSON.stringify(GAME);
  const draft = new Draft(historyOf({ text, good: text, start: text, fitsForms: true }));
  const view = signal({ rows: [2, 2], reels: STRIPS, symbols: [], theme: {} });
  const pricing = {
    view,
    fault: signal(null),
    good: signal(null),
    isChecking: signal(false),
    warnings: signal([]),
    judged: async () => {},
  };
  const lab = {
    draft,
    pricing,
    notices: new Notices(),
    lanes: { quick: { call: async () => {} } },
    bonusOnShow: signal(null),
  };
  render(createElement(LabContext.Provider, { value: lab }, createElement(EditPane, null)));
  return { draft, file: computed(() => JSON.parse(draft.version.value.text)) };
}

const nameOf = (control) =>
  control.getAttribute("aria-label") ?? (control.querySelector("b") ?? control).textContent;
const controls = () => [...document.querySelectorAll(".form :is(button, input, select):not(:disabled)")];
const named = (name) => controls().find((control) => nameOf(control) === name);
const showTab = (name) =>
  fireEvent.click([...document.querySelectorAll("[role=tab]")].find((tab) => tab.textContent === name));

/** `value` is the option to choose, or the text to type. */
async function work(control, value) {
  const { type, options } = control;
  if (options) fireEvent.change(control, { target: { value } });
  else if (type === "file") fireEvent.change(control, { target: { files: [new File([""], "owl.png")] } });
  else if (["number", "text", "color"].includes(type)) fireEvent.input(control, { target: { value } });
  else fireEvent.click(control);
  await act(() => new Promise(setImmediate));
}

/** What can be done inside an element, each under the names of its cards. Numbered ones are all alike. */
function actionsIn(element, place = "") {
  return [...element.children].flatMap((control) => {
    const { tagName, type, value } = control;
    if (!["BUTTON", "INPUT", "SELECT"].includes(tagName)) {
      return tagName === "svg" ? [] : actionsIn(control, place + (control.getAttribute("aria-label") ?? ""));
    }
    if (control.disabled || /^(Remove|Move|Edit on|Paste|Fill|Name of)/.test(nameOf(control))) return [];
    const id = `${place} ${nameOf(control)}`.replace(/\d+/g, "");
    const others =
      tagName === "SELECT" &&
      [...control.children].map((option) => option.value).filter((each) => each !== value);
    if (others) return others.slice(-2).map((option) => ({ control, id: `${id} ${option}`, value: option }));
    return { control, id, value: type === "color" ? "#123456" : value === "2" ? "3" : "2" };
  });
}

/** Does each thing once, then whatever a newly written key brings on show, and undoes it. Gives the keys never written. */
async function explore({ draft, file }, keys) {
  const patternOf = (key) => new RegExp(`^${key.replace(/[.()$]/g, "\\$&").replaceAll("*", "[^.(]+")}$`);
  const [unwritten, tried] = [new Map(keys.map((key) => [key, patternOf(key)])), new Set()];
  const onShow = () => actionsIn(document.querySelector(".form"));
  const visit = async (known) => {
    for (let actions = onShow(); ; actions = onShow()) {
      const action = actions.find(({ id }) => !tried.has(id) && !known.has(id));
      if (!action) return;
      const { control, id, value } = action;
      const [before, version, list] = [
        file.value,
        draft.version.value,
        control.closest(".additions")?.previousElementSibling,
      ];
      tried.add(id);
      await work(control, value);
      const paths = changedPaths(before, file.value);
      const written = [...unwritten].filter(([, pattern]) => paths.some((path) => pattern.test(path)));
      for (const [key] of written) unwritten.delete(key);
      if (draft.version.value === version || ["number", "text"].includes(control.type)) continue;
      if (written.length > 0) await visit(new Set(actions.map((each) => each.id)));
      act(() => {
        while (draft.version.value !== version && draft.history.canUndo.value) draft.history.undo();
        if (list?.isConnected) list.click();
      });
    }
  };
  for (const tab of TABS) {
    showTab(tab);
    await visit(new Set());
  }
  return [...unwritten.keys()];
}

test("every key of the schema can be written from a form", async () => {
  const keys = keysInSchema(published);
  expect(keys.length).toBeGreaterThan(150);
  // It has only one value.
  expect(await explore(openPane(), keys)).toEqual([".format"]);
}, 180_000);

test("a later key, or a later kind of bonus, has working fields with no hints and no code", async () => {
  const { properties, definitions } = GAME_SCHEMA;
  const rung = { type: "object", required: ["prize"], properties: { prize: { type: "number" } } };
  const wheel = {
    type: "object",
    required: ["rungs"],
    properties: { rungs: { type: "array", minItems: 1, items: rung } },
  };
  const lucky = { type: "array", "x-form": { per: "reel" }, items: { $ref: "#/definitions/name" } };
  const { bonus } = definitions;
  const branch = JSON.parse(
    `{"if": {"properties": {"kind": {"const": "wheel"}}}, "then": ${JSON.stringify(wheel)}}`,
  );
  vi.spyOn(GAME_SCHEMA, "properties", "get").mockReturnValue({ ...properties, lucky_symbols: lucky });
  vi.spyOn(definitions, "bonus", "get").mockReturnValue({ ...bonus, allOf: [...bonus.allOf, branch] });
  const { file } = openPane();
  const steps = [
    ["Board", "Add a setting to the game…", "Lucky symbols", "Lucky symbols on reel 2"],
    ["Bonuses", "Add a bonus…", "Wheel", "Entry 1 prize"],
    ["Board", "Add a reel"],
  ];
  for (const [tab, ...names] of steps) {
    showTab(tab);
    for (const name of names) await work(named(name), name.startsWith("Lucky") ? "B" : "7");
  }
  expect([file.value.lucky_symbols, file.value.bonuses.bonus]).toEqual([
    ["A", "B", "B"],
    { kind: "wheel", rungs: [{ prize: 7 }] },
  ]);
});
