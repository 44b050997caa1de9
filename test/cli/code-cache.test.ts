import { loadedScripts, loadScript } from "../../packages/api/src/node/load-script.ts";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test, vi } from "vitest";
import { sandbox } from "./sandbox.ts";

const scriptOf = (answer: number) => `(function () { return { answer: () => ${answer} }; })`;

/** A script with a cache, and a way to load it as a new process would. */
function cachedScript() {
  const box = sandbox({ "a.js": scriptOf(1) });
  const path = join(box.folder, "a.js");
  function load() {
    loadedScripts.delete(path);
    const { answer } = loadScript<{ answer(): number }>(pathToFileURL(path));
    return { answer: answer(), isCached: loadedScripts.get(path)?.isCached };
  }
  expect(load()).toEqual({ answer: 1, isCached: false });
  loadedScripts.get(path)?.saveCache("all");
  expect(load()).toEqual({ answer: 1, isCached: true });
  return { box, load, cache: readFileSync(`${path}.all.cache`) };
}

test("a cache is not used for another text of the same length", () => {
  const { box, load } = cachedScript();
  box.write("a.js", scriptOf(2));
  expect(load()).toEqual({ answer: 2, isCached: false });
});

test("nor when it is damaged, cut short or empty", () => {
  const { box, load, cache } = cachedScript();
  const flipped = cache.map((byte, at) => (at === cache.length >> 1 ? ~byte : byte));
  for (const damaged of [flipped, cache.subarray(0, 50), cache.subarray(0, 2), ""]) {
    box.write("a.js.all.cache", damaged);
    expect(load()).toEqual({ answer: 1, isCached: false });
  }
});

test.each(["version", "arch"] as const)("nor by a Node of another %s", (field) => {
  const { load } = cachedScript();
  const spy = vi.spyOn(process, field, "get").mockReturnValue("other" as never);
  onTestFinished(() => spy.mockRestore());
  expect(load()).toEqual({ answer: 1, isCached: false });
});

test("the built library has the source's every name, and can be required", async () => {
  const built = createRequire(import.meta.url)("../../dist/index.js");
  const source = await import("@ungoto/api");
  expect(Object.keys(built).sort()).toEqual(Object.keys(source).sort());
  await expect(built.list("")).rejects.toThrow(built.InputError);
});
