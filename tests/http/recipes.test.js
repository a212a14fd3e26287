// Runs every recipe of docs/recipes.md against the real daemon.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { promisify } from "node:util";

import { environment, ROOT, startDaemon } from "./support/daemon.js";

const [introduction, ...recipes] = readFileSync(`${ROOT}docs/recipes.md`, "utf8").split(/^## /m);

function block(section, language) {
  const found = section.match(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "ms"));
  assert.ok(found, `no ${language} block in: ${section}`);
  return found[1];
}

/** The output as shown, where a line of "..." stands for any lines. */
function pattern(shown) {
  const parts = shown.split(/^\.\.\.\n/m).map((part) => part.replace(/[^\w\s]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`, "s");
}

describe("the recipes", () => {
  let daemon;
  let folder;

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), "recipes-"));
    daemon = await startDaemon();
  });

  after(async () => {
    rmSync(folder, { recursive: true });
    await daemon.stop();
  });

  it("are there", () => assert.ok(recipes.length > 0));

  for (const recipe of recipes) {
    it(recipe.split("\n")[0], async () => {
      const script = block(introduction, "sh") + block(recipe, "sh");
      const { stdout } = await promisify(execFile)("bash", ["-euo", "pipefail", "-c", script], {
        cwd: folder,
        env: environment({ HINTD: daemon.url, no_proxy: "127.0.0.1" }),
      });
      assert.match(stdout, pattern(block(recipe, "text")));
    });
  }
});
