import { expect, test } from "vitest";
import { FRUIT, goodFile, realAnswer, settle, settledLab } from "../../testing/lab";
import { newGame } from "./templates";

test.each([
  ["", "Fruit"],
  ["  ", "Fruit"],
  [' The "$&" Mine ', 'The "$&" Mine'],
  ["Two\twords\ud83c", "Two words"],
])("a new game given the name %j is a stored draft called %j, on show at once", async (typed, name) => {
  const [lab, text] = [await settledLab(), JSON.stringify(FRUIT)];
  lab.drafts.open(newGame({ text, view: realAnswer("describe", { game: text }) }, typed).text);
  expect([lab.pricing.view.value.name, lab.draft.version.value.fitsForms.value]).toEqual([name, true]);
  await settle();
  expect([goodFile(lab), lab.drafts.list.map((draft) => draft.name)]).toEqual([{ ...FRUIT, name }, [name]]);
});
