import { describe, expect, test } from "vitest";
import { sandbox } from "./sandbox.ts";

const HELLO = '10 INPUT N\n20 PRINT "HELLO";N\n';

describe("one listing", () => {
  test("goes to standard output, with messages on standard error", () => {
    const { status, stdout, stderr } = sandbox().ungoto(
      "convert -",
      "10 PRINT 1\n20 GOTO\t(\n30 A=)\n",
    );
    expect(status).toBe(0);
    expect(stdout).toContain('from "ungoto/runtime/altair"');
    expect(stderr).toMatch(/^stdin: read as altair: /);
    expect(stderr).toMatch(/stdin:3:6: error in line 30: .*\[syntax-error\]\n +30 A=\)\n +\^/);
  });

  test("-o writes the code and a map that leads back to the listing and the patch", () => {
    const box = sandbox({ "a.bas": HELLO, "fix.bas": "30 PRINT 3\n" });
    expect(box.ungoto("convert --patch fix.bas a.bas -o out/a.ts").stdout).toBe("");
    expect(box.files("out")).toEqual(["a.ts", "a.ts.map"]);
    expect(box.read("out/a.ts")).toMatch(/sourceMappingURL=a\.ts\.map\n$/);
    expect(JSON.parse(box.read("out/a.ts.map")).sources).toEqual(["../a.bas", "../fix.bas"]);
  });

  test("is never written over, under any name", () => {
    const box = sandbox({ "a.bas": HELLO });
    const { status, stderr } = box.shell("ln -s a.bas link.ts; $UNGOTO convert a.bas -o link.ts");
    expect([status, box.read("a.bas")]).toEqual([2, HELLO]);
    expect(stderr).toContain("will not write over the input link.ts");
  });

  test("a write that fails half-way leaves the old file and no litter", () => {
    const box = sandbox({ "a.bas": `10 PRINT "${"X".repeat(2000)}"\n`, "a.ts": "old" });
    const { status, stderr } = box.shell("ulimit -f 1; $UNGOTO convert a.bas -o a.ts --force");
    expect([status, box.read("a.ts"), box.files()]).toEqual([2, "old", ["a.bas", "a.ts"]]);
    expect(stderr).toContain("cannot write a.ts: file too large");
  });

  test("a result that is cut short on its way to a file is an error", () => {
    const box = sandbox({ "a.bas": `10 PRINT "${"X".repeat(2000)}"\n` });
    const { status, stderr } = box.shell("ulimit -f 1; $UNGOTO list a.bas > copy.bas");
    expect(stderr).toContain("cannot write to standard output: file too large");
    expect(status).toBe(2);
  });

  test("a starter names file is taken back by --names, and never replaced", () => {
    const box = sandbox({ "a.bas": HELLO });
    box.ungoto("convert a.bas --write-names names.json");
    box.write("names.json", box.read("names.json").replace(': "n"', ': "guests"'));
    expect(box.ungoto("convert a.bas --write-names names.json").status).toBe(2);
    const { stdout } = box.ungoto("convert a.bas --names names.json --line-comments");
    expect(stdout).toContain("guests = await inputNumber(");
    expect(stdout).toContain("10 INPUT N");
  });

  test("that is long goes to a worker, and comes back if the worker's memory runs out", () => {
    const remarks = [1, 2, 3, 4, 5, 6].map((line) => `${line} REM ${"WORD ".repeat(9000)}\n`);
    const box = sandbox({
      "a.bas": `${remarks.join("")}${HELLO}`,
      "cramp.cjs": `const threads = require("worker_threads");
        threads.Worker = class extends threads.Worker {
          constructor(url) {
            super(url, { resourceLimits: { maxOldGenerationSizeMb: 6, maxYoungGenerationSizeMb: 1 } });
            this.on("error", (error) => console.error(error.code));
          }
        };`,
    });
    const roomy = box.ungoto("convert a.bas --dialect gwbasic");
    const cramped = box.shell(
      "NODE_OPTIONS='-r ./cramp.cjs' $UNGOTO convert a.bas --dialect gwbasic",
    );
    expect(roomy.stdout).toContain("HELLO");
    expect(cramped).toEqual({ ...roomy, stderr: `ERR_WORKER_OUT_OF_MEMORY\n${roomy.stderr}` });
  });

  test("points to native mode when helpers crowd the code", () => {
    const formulas = [1, 2, 3, 4, 5, 6].map((line) => `${line}0 X=X*X/1.1+X*.3-1.7:PRINT X\n`);
    const box = sandbox({ "a.bas": `5 INPUT X\n${formulas.join("")}` });
    expect(box.ungoto("convert a.bas").stderr).toContain("--numbers native");
  });
});

describe("a folder", () => {
  test("keeps its layout, and one bad file does not stop the rest", () => {
    const names = ["a.bas", "a.txt", "b.bas", "c.bas", "d.bas", "deep/e.BAS"];
    const box = sandbox({
      ...Object.fromEntries(names.map((name) => [`in/${name}`, HELLO])),
      "in/bad.bas": "",
      "in/notes.md": "",
    });
    const { status, stderr } = box.ungoto("convert in -o out --dialect altair");
    expect(status).toBe(2);
    expect(stderr).toMatch(
      /^ungoto: .*bad\.bas.*\nConverted 6 of 7 listings; 1 failed; passed over 1/,
    );
    expect(box.files("out").filter((name) => name.toString().endsWith(".ts"))).toEqual(
      ["a.bas.ts", "a.txt.ts", "b.ts", "c.ts", "d.ts", "deep/e.ts"], //
    );
  });

  test("replaces its earlier output, but not once that has been edited", () => {
    const box = sandbox({ "in/a.bas": HELLO, "in/b.bas": HELLO });
    box.ungoto("convert in");
    box.write("in/a.ts", "// mine\n");
    box.write("in/b.bas", '10 PRINT "NEWER"\n');
    expect(box.ungoto("convert in").stderr).toContain("in/a.ts exists and may hold your own work");
    expect(box.read("in/a.ts")).toBe("// mine\n");
    expect(box.read("in/b.ts")).toContain("NEWER");
    expect(box.ungoto("convert in --force").status).toBe(0);
    expect(box.read("in/a.ts")).toContain("HELLO");
  });
});

test("--html takes one listing, and no other result's place", () => {
  const box = sandbox({ "a.bas": "10 PRINT 1\n" });
  expect(box.ungoto("convert a.bas --html a.bas").stderr).toContain("will not write over");
  expect(box.ungoto("convert a.bas --html a.ts -o a.ts").stderr).toContain("cannot both go to");
  expect(box.ungoto("convert . --html a.html").stderr).toContain("one listing at a time");
  expect(box.files()).toEqual(["a.bas"]);
});
