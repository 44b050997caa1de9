import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.ts";
import { linkModules, npmRun } from "./npm.ts";

const LISTING = '10 INPUT "BET";B\n20 PRINT "YOU WIN";B*2\n';

function project(files: Record<string, string | Uint8Array> = {}) {
  const box = sandbox({ "game.bas": LISTING, ...files });
  const edit = (name: string, old: string, now: string) => {
    expect(box.read(name)).toContain(old);
    box.write(name, box.read(name).replace(old, now));
  };
  const convert = (rest = "") => box.ungoto(`convert game.bas --dialect altair --project .${rest}`);
  return { ...box, edit, convert };
}

test("converting again keeps edited names, code and tests", () => {
  const box = project();
  box.convert();
  linkModules(box);
  box.edit("listing/game.names.json", '"bet"', '"stake"');
  const names = box.read("listing/game.names.json");
  box.convert(" --force");
  box.edit("src/game.ts", "stake", "stake /* mine */");
  box.edit("src/game.ts", "YOU WIN", "YOU WON");
  npmRun(box, "test", "--update");

  box.edit("game.bas", "B*2", "B*3");
  const again = box.ungoto("convert game.bas --dialect c64 --project .");
  expect(again.stderr).toContain("Kept your src/game.ts. Its new version is src/game.ts.new.");
  expect(box.read("src/game.ts")).toContain("/* mine */");
  expect(box.read("src/game.ts.new")).toContain("stake, 3");
  expect(box.read("listing/game.names.json")).toBe(names);
  expect(npmRun(box, "test")).toMatchObject({ status: 0 });
});

test("the README's command makes the same project from its own copies", () => {
  const listing = Buffer.from(`${LISTING}30 REM CAF\xc9\r\n`, "latin1");
  const box = sandbox({
    "My Game.BAS": listing,
    "fix.txt": "20 PRINT B/3\n",
    "names.json": '{ "version": 1, "variables": { "B": "stake" } }',
  });
  box.shell(`$UNGOTO convert "My Game.BAS" --patch fix.txt --names names.json --numbers native --project p
    rm My* fix.txt names.json; cp -R p before`);
  expect(readFileSync(join(box.folder, "p/listing/my-game.bas"))).toEqual(listing);
  expect(box.read("p/src/my-game.ts")).toContain("stake / 3");
  const command = /^ungoto (convert .*)/m.exec(box.read("p/README.md"))?.[1];
  expect(box.shell(`cd p; $UNGOTO ${command} && diff -r . ../before`)).toMatchObject({
    status: 0,
    stdout: "",
  });
});

test("--update accepts no program that hangs, throws or cannot be repeated", () => {
  const box = project();
  box.convert();
  linkModules(box);
  const [code, recording] = ["src/game.ts", "recordings/explored-01.jsonl"].map(box.read);
  for (const [added, complaint] of [
    ["while (true);", "still running after 3 seconds"],
    ["null.x;", "(game.ts:"],
    ["println(Math.random());", "do not give the same game twice"],
  ]) {
    box.write("src/game.ts", code.replace("println(", `${added}\nprintln(`));
    expect(npmRun(box, "test", "--update --timeout 3 --only explored-01")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(complaint),
    });
  }
  expect(box.read("recordings/explored-01.jsonl")).toBe(recording);
});

test("a unit test that fails is a failure, and so is having nothing to test", () => {
  const box = project({
    "test/a.test.ts": 'import { test } from "node:test"; test("a", (): void => { throw 1; });',
  });
  box.convert();
  linkModules(box);
  expect(npmRun(box, "test", "--only a.test").status).toBe(1);
  box.shell("rm -r test recordings");
  expect(npmRun(box, "test")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("npm start -- --record"),
  });
});
