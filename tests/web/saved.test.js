import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { useBrowser } from "./support/browser.js";
import { EASY, TRAP } from "./support/positions.js";

// People hold links and saved games in these forms. Add samples, but never change or remove one.
const VERSION_1 =
  "1.h9g7g1h2h3h6h4g8g5g34gh2g44h0ha09030h45g1ga0608gh3g2g1" +
  "h8g29g302gg3a0g1g4h1h39gb0h4h8h29g30h71gg4g10i8ig89gg3" +
  "h5h9g7g30303h6h4h8h6g1h3h8g9h4g5h7g2h2g4g8g5h6h7g1h3h9";
const LINK_1 = `#sudoku=${VERSION_1}`;
const GAME_1 = `{"version":1,"position":"${VERSION_1}","exclude":["x-wing"]}`;

describe("saved positions", () => {
  const suite = useBrowser();

  const openSaved = (value) => {
    const origin = { origin: suite.daemon.url, localStorage: [{ name: "sudoku-helper", value }] };
    return suite.open({ storageState: { cookies: [], origins: [origin] } });
  };
  const reload = async (player) => {
    await player.page.reload();
    await player.board.waitFor();
    return player.position();
  };

  it("open from a link of version 1", async () => {
    const player = await suite.open({ url: `${suite.daemon.url}/${LINK_1}` });
    assert.deepEqual(await player.position(), TRAP);
  });

  it("open from a saved game of version 1", async () => {
    const player = await openSaved(GAME_1);
    assert.deepEqual(await player.position(), TRAP);
    await player.openTab("Techniques");
    assert.equal(await player.panel.getByLabel("X-Wing", { exact: true }).isChecked(), false);
  });

  it("survive a reload, and a share link, with clues, entries and marks", async () => {
    const player = await suite.open({ position: { grid: EASY } });
    await player.cell(1, 1).click();
    await player.page.keyboard.type("8");
    await player.cell(9, 9).click();
    await player.page.keyboard.type("m123456789");
    const position = await player.position();
    assert.deepEqual(
      [position.grid[0], position.givens[0], position.candidates[80]],
      ["8", ".", "123456789"],
    );
    assert.deepEqual(await reload(player), position);
    await player.press("Share link");
    const url = await player.element.getByRole("textbox", { name: "Share link" }).inputValue();
    assert.deepEqual(await (await suite.open({ url })).position(), position);
  });

  it("give way to a link, which undo takes back and an edit outlives", async () => {
    const player = await suite.open({ position: { grid: EASY } });
    await player.change(() => player.page.goto(`${suite.daemon.url}/${LINK_1}`));
    assert.deepEqual(await player.position(), TRAP);
    await player.press("Undo");
    assert.equal((await player.position()).grid, EASY);
    await player.press("Redo", "Fill marks");
    const edited = await player.position();
    assert.notDeepEqual(edited, TRAP);
    assert.deepEqual(await reload(player), edited);
  });

  it("are refused plainly when damaged or from a later release", async () => {
    const links = [
      [LINK_1.slice(0, -3), "damaged"],
      [LINK_1.replace(/..$/, "gz"), "damaged"],
      ["#sudoku=2.x", "newer release"],
    ];
    for (const [hash, cause] of links) {
      const player = await suite.open({ url: `${suite.daemon.url}/${hash}` });
      await player.notice.filter({ hasText: cause }).waitFor();
    }
    for (const [value, cause] of [
      ["{", "damaged"],
      ['{"version":2}', "newer release"],
    ]) {
      const player = await openSaved(value);
      await player.notice.filter({ hasText: cause }).waitFor();
      assert.equal(await player.page.evaluate(() => localStorage.getItem("sudoku-helper")), value);
    }
  });

  it("are done without where the browser forbids storage", async () => {
    const player = await suite.open();
    await player.page.addInitScript(() => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
    });
    await reload(player);
    assert.equal((await player.change(() => player.paste(EASY))).grid, EASY);
  });
});
