// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { FRUIT, settle } from "../../testing/lab";
import { all, choose, field, lab, open, press, textOf } from "../../testing/lab-page";
import { workers } from "../../testing/lab-workers";
import { setAt } from "./game-file";

const setPay = (pay) => lab.draft.change((file) => setAt(file, ["pays", 0, "pay", "3"], pay));
const row = (label) =>
  all(".compare tr")
    .map(({ children }) => [...children].map(({ textContent }) => textContent))
    .find(([first]) => first === label);

async function compare() {
  await settle();
  press("Compare");
  await settle();
  await settle();
}

test("sets a draft beside its start and beside another draft, and changes neither", async () => {
  await open({ ...FRUIT, name: "Other", pays: [{ ...FRUIT.pays[0], pay: { 3: 2 } }] });
  const other = lab.drafts.current.key;
  lab.drafts.open(JSON.stringify(FRUIT));
  setPay(6);
  await compare();
  const before = [lab.drafts.list, lab.draft.version.value];
  expect(row("RTP")).toEqual(["RTP", "100.0000%", "75.0000%", "-25.0000 pt"]);
  expect(row("Hit rate of a round")[1]).toBe("12.5000%");
  expect(row("Bell, line pay, for 3").slice(1)).toEqual(["8", "6"]);

  choose("First game", other);
  expect(row("RTP")).toBeUndefined();
  await settle();
  await settle();
  expect(row("Figure")).toEqual(["Figure", "Other", "Fruit", "Difference"]);
  expect(row("RTP")[3]).toBe("+50.0000 pt");
  expect([lab.drafts.list, lab.draft.version.value]).toEqual(before);
});

test("uses the last good game of a draft with a fault, and says so", async () => {
  await open(FRUIT);
  setPay(6);
  await settle();
  setPay(-1);
  await compare();
  expect(row("RTP")[2]).toBe("75.0000%");
  expect(field("Second game").parentElement.textContent).toContain("Its last good game");
});

test("names a draft that has never been valid", async () => {
  await open({ ...FRUIT, rows: 0 });
  await compare();
  expect(textOf(".compare [role=alert]")).toMatch(/^“Fruit” cannot be compared\. rows/);
});

test("shows the files while the figures are awaited", async () => {
  await open(FRUIT);
  setPay(6);
  workers.held = ["compare_figures"];
  await compare();
  expect([row("Bell, line pay, for 3")[2], textOf(".compare [role=status]")]).toEqual([
    "6",
    "Pricing both games…",
  ]);
});
