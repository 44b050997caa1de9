import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { licensesOf } from "../../scripts/build/licenses.ts";
import { sandbox } from "./sandbox.ts";

const read = (path: string) => readFileSync(path, "utf8");

test("the playground has the notices of what its libraries hold, and our own", () => {
  const notices = read("dist/playground/LICENSES.txt");
  expect(notices).toContain(read("LICENSE"));
  expect(notices).toContain(read("node_modules/prettier/THIRD-PARTY-NOTICES.md"));
  expect(notices).toMatch(/==== Graphviz.*Eclipse Public License[^]*==== Expat/);
});

test("a page and a runtime carry their notices with them", () => {
  const box = sandbox({ "a.bas": "10 PRINT 1/3\n" });
  box.ungoto("convert a.bas --dialect pocket --html a.html");
  expect(box.read("a.html")).toContain(read("LICENSE"));
  expect(box.read("a.html")).toContain("==== decimal.js");
  expect(read("dist/runtime/c64.js")).toMatch(/^\/\*! ungoto, MIT licence. Copyright/);
});

test("a package is known by a Windows path too", () => {
  expect(licensesOf(["node_modules\\@jridgewell\\gen-mapping\\dist\\index.js"])).toContain(
    "==== @jridgewell/gen-mapping",
  );
});

test("we ask for the versions of Node that yargs does", () => {
  const yargs = JSON.parse(read("node_modules/yargs/package.json"));
  expect(manifest.engines.node).toBe(yargs.engines.node);
});
