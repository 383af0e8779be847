// The linter's rules are tried on a scratch tree, so that they are known to be able to fail.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const SOURCES = readdirSync(join(ROOT, "site"), { recursive: true }).filter((path) => /\/.*\.js$/.test(path));

const REFUSED = [
  ["site/lesson/a.js", 'import "../timings/panel.js";'],
  ["site/lesson/b.js", 'await import("../timings/views/bars.js");'],
  ["site/lesson/c.js", 'export { mount } from "../a-feature-to-come/index.js";'],
  ["site/lesson/d.js", 'import "../main.js";'],
  ["site/timings/views/a.js", 'import "../../board/board.js";'],
  ["site/board/answers/deep/a.js", 'import "../../../hints/index.js";'],
  ["site/lib/a.js", 'import "../timings/panel.js";'],
  ["site/lib/measuring/a.js", 'import "../../timings/panel.js";'],
  ["worker/a.js", 'import "../site/lib/dom.js";'],
  ["worker/b.js", "AbortSignal.any([]);"],
];
const ALLOWED = [
  ["site/main.js", 'import "./timings/index.js";'],
  ["site/lesson/e.js", 'import "../lib/measuring/trial.js";\nimport "../../worker/api/backend.js";'],
  ["site/timings/views/b.js", 'import "../report/report.js";\nimport "../../lib/dom.js";\nimport "valibot";'],
];

test("Biome refuses an import between features, and a call that Safari 16.4 lacks", (t) => {
  const tree = mkdtempSync(join(tmpdir(), "ninefold-imports-"));
  t.after(() => rmSync(tree, { recursive: true }));
  copyFileSync(join(ROOT, "biome.json"), join(tree, "biome.json"));
  for (const [path, code] of [...REFUSED, ...ALLOWED]) {
    mkdirSync(dirname(join(tree, path)), { recursive: true });
    writeFileSync(join(tree, path), code);
  }
  const options = ["lint", "--vcs-enabled=false", "--reporter=github"];
  const { stdout, status } = spawnSync(join(ROOT, "node_modules/.bin/biome"), options, { cwd: tree });
  const refused = [...String(stdout).matchAll(/^::error title=lint\/\w+\/no\w*Restricted\w+,file=([^,]+)/gm)];
  assert.deepEqual(
    refused.map(([, path]) => path.replace(/^.*ninefold-imports-\w+\//, "")).sort(),
    REFUSED.map(([path]) => path).sort(),
  );
  assert.equal(status, 1);
});

test("types in comments, which Biome does not see, keep to the same rule", () => {
  const crossings = SOURCES.flatMap((path) => {
    const named = readFileSync(join(ROOT, "site", path), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g);
    const allowed = [path.split("/")[0], "lib", "context.js", ".."];
    return [...named]
      .map(([, target]) => relative("site", join("site", dirname(path), target)))
      .filter((target) => !allowed.includes(target.split("/")[0]))
      .map((target) => `${path} -> ${target}`);
  });
  assert.ok(SOURCES.length > 50);
  assert.deepEqual(crossings, []);
});
