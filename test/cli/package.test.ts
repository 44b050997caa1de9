import { DIALECTS } from "../../packages/api/src/options.ts";
import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { fingerprintOf } from "../../scripts/build/fingerprint.ts";
import { sandbox } from "./sandbox.ts";

test("every runtime's types compile with neither Node's nor the DOM's", () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    lib: ["es2022"],
    types: [],
  };
  const box = sandbox({
    "node_modules/.keep": "",
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "all.mts": DIALECTS.map((name) => `export * as ${name} from "ungoto/runtime/${name}";`).join(
      "\n",
    ),
  });
  symlinkSync(process.cwd(), join(box.folder, "node_modules/ungoto"));
  const { status, stdout } = box.execute(resolve("node_modules/.bin/tsc"), []);
  expect([stdout, status]).toEqual(["", 0]);
});

test("a build goes stale when a source is edited or added, and not when one is only touched", () => {
  const box = sandbox({ "src/a.ts": "1" });
  function after(name: string, text: string) {
    box.write(name, text);
    return fingerprintOf([box.folder]);
  }
  const first = after("src/a.ts", "1");
  expect(after("src/a.ts", "2")).not.toBe(first);
  expect(after("src/a.ts", "1")).toBe(first);
  expect(after("src/deep/b.ts", "")).not.toBe(first);
});

test("the lock file names no registry", () => {
  expect(readFileSync("package-lock.json", "utf8")).not.toMatch(/"resolved": "https?:/);
});
