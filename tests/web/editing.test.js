import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { PHONE, useBrowser } from "./support/browser.js";
import { EASY, TRAP } from "./support/positions.js";

const rows = (line) => line.match(/.{9}/g);

describe("the board", () => {
  const suite = useBrowser();

  it("takes a position in any form that the service reads", async () => {
    const player = await suite.open();
    const sheet = rows(EASY).map((row) => [...row].map((x) => x.replace(".", "")).join("\t"));
    const arrays = rows(EASY).map((row) => [...row].map((x) => Number(x) || 0));
    const forms = [
      EASY,
      `Puzzle 7\n${rows(EASY).join("\n")}`,
      sheet.join("\n"),
      JSON.stringify(arrays),
    ];
    for (const text of forms) {
      await player.setPosition(TRAP);
      const position = await player.change(() => player.paste(text));
      assert.deepEqual(position, { grid: EASY, givens: EASY, candidates: Array(81).fill("") });
    }
  });

  it("copies a forum grid, which pastes back straight onto the board", async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const player = await suite.open({ position: TRAP, permissions });
    await player.press("Copy grid");
    await player.sees("Forum grid copied");
    const text = await player.page.evaluate(() => navigator.clipboard.readText());
    assert.match(text, /^(\+[-+]+\n(\|[\d |]+\n){3}){3}\+[-+]+\n$/);
    await player.press("New puzzle");
    const pasted = await player.change(() => player.page.keyboard.press("Control+v"));
    assert.deepEqual([pasted.grid, pasted.candidates], [TRAP.grid, TRAP.candidates]);
  });

  it("says what is wrong with text that is no position, and keeps its own", async () => {
    const player = await suite.open({ position: TRAP });
    const alert = player.element.getByRole("alert");
    const cases = [
      [EASY.slice(1), "80"],
      [" ", "first"],
      ["#sudoku=1.abc", "damaged"],
      ["1 ".repeat(1e6), "too long"],
    ];
    for (const [text, cause] of cases) {
      await player.element.evaluate((helper, value) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", value);
        const cell = helper.shadowRoot.querySelector("[role=gridcell]");
        cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, text);
      await alert.filter({ hasText: cause }).waitFor();
    }
    assert.deepEqual(await player.position(), TRAP);
  });

  it("treats pasted markup only as text", async () => {
    const player = await suite.open({ position: TRAP });
    const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script><i>';
    await player.paste(markup);
    await player.element.getByRole("alert").filter({ hasText: /./ }).waitFor();
    await player.page.route("**/v1/hint", (route) =>
      route.fulfill({
        status: 400,
        contentType: "application/problem+json",
        json: { detail: markup },
      }),
    );
    await player.paste(`${markup}!`);
    await player.element.getByRole("alert").filter({ hasText: markup }).waitFor();
    assert.equal(await player.element.locator("img, script, i").count(), 0);
    assert.equal(await player.page.title(), "Sudoku Helper");
  });

  it("is edited by touch, with undo and redo", async () => {
    const player = await suite.open({ position: { grid: EASY }, ...PHONE });
    const tap = async (...names) => {
      for (const name of names) await player.button(name).tap();
      return player.content(1, 1);
    };
    assert.equal(await tap("8"), "empty");
    await player.cell(1, 1).tap();
    assert.equal(await tap("Marks", "1", "8", "5", "5"), "marks 1 8");
    assert.equal(await tap("Digits", "8"), "8");
    assert.equal(await tap("3"), "3, repeated");
    assert.equal(await tap("Erase"), "empty");
    assert.equal(await tap("Undo", "Undo", "Undo"), "marks 1 8");
    assert.equal(await tap("Redo"), "8");
    await tap("Erase", "Fill marks");
    assert.equal(await player.button("Redo").isDisabled(), true);
    const { position } = await suite.ask("hint", { grid: EASY });
    assert.deepEqual((await player.position()).candidates, position.candidates);
  });

  it("guards the clues, and takes a new puzzle as a line of typing", async () => {
    const player = await suite.open({ position: { grid: EASY } });
    await player.cell(1, 2).click();
    await player.press("9", "Erase");
    await player.sees("That cell is a clue");
    assert.equal(await player.content(1, 2), "clue 3");
    await player.press("New puzzle");
    await player.page.keyboard.type(TRAP.givens);
    assert.equal((await player.position()).givens, TRAP.givens);
  });

  it("does the whole job by keyboard alone", async () => {
    const player = await suite.open();
    const { keyboard } = player.page;
    const keys = async (text) => {
      for (const key of text.split(" ")) await keyboard.press(key);
    };
    const tabTo = async (target, key = "Tab") => {
      for (let i = 0; !(await target.evaluate((element) => element.matches(":focus"))); i++) {
        assert.ok(i < 60, "the control cannot be reached");
        await keyboard.press(key);
      }
    };
    await tabTo(player.pasteBox);
    await keyboard.insertText(EASY);
    await keys("Tab Enter");
    await tabTo(player.cell(1, 1), "Shift+Tab");
    await keys("ArrowDown ArrowRight Shift+Digit4 m 8 9 m");
    assert.equal(await player.content(2, 2), "marks 4 8 9");
    await keys("4 Control+z Control+Shift+z");
    assert.equal(await player.content(2, 2), "4");
    await keys("Delete f h");
    await player.button("Next hint").waitFor();
    await keys("h h h h");
    await player.diagram.waitFor();
    await keys("h");
    assert.equal(
      (await player.position()).grid,
      (await suite.ask("hint", { grid: EASY })).next.grid,
    );
    assert.equal(await player.board.locator(":focus").count(), 1);

    await tabTo(player.button("A Medusa trap"));
    await keys("Enter");
    await tabTo(player.element.getByRole("tab", { name: "Hint" }), "Shift+Tab");
    await keys("ArrowRight ArrowRight Enter");
    await player.sees("Rating:");
    await tabTo(player.button("Next step"));
    await keys("Enter");
    await player.diagram.waitFor();
    await keys("ArrowRight ArrowRight");
    await player.sees("Step 2 of");
    await keys("Escape");
    await player.board.waitFor();
  });
});
