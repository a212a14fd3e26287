import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { withDaemon } from "../http/support/daemon.js";
import { useBrowser } from "./support/browser.js";
import { Player } from "./support/player.js";
import { EASY, TRAP } from "./support/positions.js";
import { prefixProxy, sitePage, withServer } from "./support/servers.js";

const script = (service) => `<script type="module" src="${service}/sudoku-helper.js"></script>`;

describe("embedding", () => {
  const suite = useBrowser();

  /** Opens a site on a second origin, which a daemon of its own allows. */
  function withSite(elements, use) {
    let service;
    const page = sitePage(() => script(service) + elements);
    return withServer(page, (site) =>
      withDaemon(["--cors-origin", site], async ({ url }) => {
        service = url;
        await use(await suite.visit(`${site}/#top`), { site, service });
      }),
    );
  }

  it("takes two lines, and leaves the host's address and storage alone", () =>
    withSite("<sudoku-helper></sudoku-helper>", async (page, { site, service }) => {
      const player = new Player(page);
      await player.change(() => player.paste(`${EASY} # from a forum`));
      await player.showMove();
      await player.press("Apply", "Share link");
      const link = await player.element.getByRole("textbox", { name: "Share link" }).inputValue();
      assert.ok(link.startsWith(`${service}/#sudoku=1.`), link);
      assert.equal(page.url(), `${site}/#top`);
      assert.equal(await page.evaluate(() => localStorage.length + sessionStorage.length), 0);
    }));

  it("keeps several helpers on one page apart", () => {
    const elements = `<sudoku-helper grid="${EASY}" storage-key="first"></sudoku-helper>
      <sudoku-helper id="second"></sudoku-helper>
      <script>second.position = ${JSON.stringify(TRAP)};</script>`;
    return withSite(elements, async (page) => {
      const [first, second] = [0, 1].map(
        (i) => new Player(page, page.locator("sudoku-helper").nth(i)),
      );
      await second.showMove();
      await first.cell(1, 1).click();
      await page.keyboard.press("8");
      assert.equal(await second.diagram.isVisible(), true);
      assert.deepEqual(await second.position(), TRAP);
      await page.reload();
      assert.equal(await first.content(1, 1), "8");
      assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), ["first"]);
      await first.change(() =>
        first.element.evaluate(
          (helper, grid) => helper.setAttribute("grid", `${grid} #`),
          TRAP.givens,
        ),
      );
      assert.equal((await first.position()).grid, TRAP.givens);
    });
  });

  it("is refused from an origin that the daemon was not told of", () => {
    const site = sitePage(() => `${script(suite.daemon.url)}<sudoku-helper></sudoku-helper>`);
    return withServer(site, async (url) => {
      const page = await suite.visit(url);
      assert.equal(await page.evaluate(() => Boolean(customElements.get("sudoku-helper"))), false);
    });
  });

  it("works under a proxy's path prefix", () => {
    const strays = [];
    return withServer(prefixProxy("/games/sudoku", suite.daemon.url, strays), async (proxy) => {
      const player = await suite.open({ url: `${proxy}/games/sudoku/` });
      await player.showMove();
      await player.press("Share link");
      const link = await player.element.getByRole("textbox", { name: "Share link" }).inputValue();
      assert.ok(link.startsWith(`${proxy}/games/sudoku/#sudoku=`), link);
      assert.deepEqual(strays, []);
    });
  });

  it("gives scripts a client for every route", async () => {
    const { page } = await suite.open();
    const results = await page.evaluate(
      async ({ trap, easy }) => {
        const { SudokuClient, ServiceError } = await import("/sudoku-helper.js");
        const client = new SudokuClient();
        const { hint } = await client.hint(trap);
        const refusal = await client.hint({ grid: "123" }).catch((error) => error);
        return {
          hint: hint.technique,
          hints: (await client.hints({ ...trap, limit: 2 })).hints.length,
          path: (await client.path({ grid: easy, detail: "summary" })).status,
          verify: await client.verify({ ...trap, hint }),
          rate: (await client.rate([easy, "nonsense"])).map(({ status }) => status),
          techniques: (await client.techniques()).techniques[0].id,
          diagram: (await client.diagram(trap, { of: "path", move: 2 })).slice(0, 4),
          refusal: [refusal instanceof ServiceError, refusal.kind, refusal.status],
          aborted: await client
            .hint(trap, { signal: AbortSignal.abort() })
            .catch(({ name }) => name),
        };
      },
      { trap: TRAP, easy: EASY },
    );
    assert.deepEqual(results, {
      hint: "3d-medusa",
      hints: 2,
      path: "solved",
      verify: { valid: true },
      rate: ["solved", "error"],
      techniques: "full-house",
      diagram: "<svg",
      refusal: [true, "refused", 400],
      aborted: "AbortError",
    });
  });
});
