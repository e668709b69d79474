// @vitest-environment happy-dom
import { fireEvent } from "@testing-library/preact";
import { describe, expect, test } from "vitest";
import { FRUIT, goodFile, settle } from "../../testing/lab";
import { enter, expectGame, field, lab, open, press } from "../../testing/lab-page";

describe("a change to many keys", () => {
  const paste = (cells) => fireEvent.paste(document.body, { clipboardData: { getData: () => cells } });

  test("is one step, even on a double tap, and keeps an edit made while the maths weighs it", async () => {
    const game = await open(FRUIT, "Board");
    press("Add a reel", "Add a reel", "Paytable");
    enter("Bell pay for 3", 6);
    await settle();
    expect(goodFile(lab)).toMatchObject({ paylines: [[0, 0, 0, 0]], pays: [{ pay: { 3: 6, 4: 12 } }] });
    press("Undo");
    await expectGame({ ...game, pays: [{ ...game.pays[0], pay: { 3: 6 } }] });
  });

  test("that cannot be valid says why, and leaves the game and its control as they were", async () => {
    const game = await open(FRUIT, "Symbols");
    fireEvent.change(field("Name of Bell"), { target: { value: "Plum" } });
    await settle();
    expect([lab.notices.latest.value.text, field("Name of Bell").value]).toEqual([
      "Nothing was changed. There is already a “Plum”.",
      "Bell",
    ]);
    press("Board", "Add variable rows");
    await expectGame(game);
    expect(lab.notices.latest.value.text).toContain("paylines cannot go with “Variable rows”");
  });

  test("to a symbol that is being renamed does not bring the old name back", async () => {
    await open(FRUIT, "Symbols");
    fireEvent.change(field("Name of Bell"), { target: { value: "Gong" } });
    fireEvent.click(field("Bell wild"));
    await settle();
    expect([goodFile(lab).symbols, field("Gong wild").checked]).toEqual([{ Gong: {}, Plum: {} }, false]);
    expect(lab.notices.latest.value.text).toContain("That was being renamed");
  });

  test("may be pasted from a spreadsheet", async () => {
    const game = await open(FRUIT);
    paste("\tx3\tx2\r\nBell\t6\t1\r\nPlum\t2\t-\r\n");
    await settle();
    expect(goodFile(lab).pays.map(({ pay }) => pay)).toEqual([{ 2: 1, 3: 6 }, { 3: 2 }]);
    press("Undo", "Reels");
    paste("Bell\tPlum\tPlum\nPlum\tBel\tBell");
    await expectGame(game);
    expect(lab.notices.latest.value.text).toContain("Nothing was changed. Cell B2 holds 'Bel'");
    paste("Bell\tPlum\tPlum\nPlum\tBell\tBell");
    await expectGame({
      ...game,
      reels: [
        ["Bell", "Plum"],
        ["Plum", "Bell"],
        ["Plum", "Bell"],
      ],
    });
  });
});

test("paylines are drawn, filled, moved and removed", async () => {
  const game = await open({ ...FRUIT, rows: 2 }, "Board");
  press("Line 1, reel 2, row 2");
  const count = document.querySelector("[name=count]");
  count.value = "3";
  fireEvent.submit(count.form);
  await settle();
  press("Move line 1 later", "Line 3", "Remove line 3");
  await expectGame({
    ...game,
    paylines: [
      [0, 0, 0],
      [0, 1, 0],
    ],
  });
});
