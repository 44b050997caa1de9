import { run } from "@ungoto/api";
import type { Files } from "../../packages/runtime/src/core/host.ts";
import * as c64 from "@ungoto/runtime/c64";
import * as gw from "@ungoto/runtime/gwbasic";
import { Backlog, backlogMemory } from "../../packages/runtime/src/node/backlog.ts";
import { folderFiles } from "../../packages/runtime/src/node/folder-files.ts";
import { describeHome, homeOf, ownFiles } from "../../packages/runtime/src/node/own-files.ts";
import { chmodSync, linkSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.ts";
import { outputOf } from "../gwbasic/support.ts";

function disk() {
  const box = sandbox({ "outside.txt": "kept", "disk/Scores.dat": "7", "disk/.hidden": "kept" });
  symlinkSync("../outside.txt", join(box.folder, "disk/link"));
  symlinkSync("..", join(box.folder, "disk/up"));
  return { box, files: folderFiles(join(box.folder, "disk")) };
}

function save(name: string, text = "new") {
  gw.open(name, "output", 1);
  gw.file(1).print(text);
  gw.close();
}

const on = (files: Files, start: () => void) => outputOf(start, { files });
const REFUSED = "?Path/File Access Error";

describe("a folder as the disk", () => {
  test("ignores letter case, and shows no links or hidden files", () => {
    const { box, files } = disk();
    files.write("SCORES.DAT", Buffer.from("8"));
    expect([files.list(), box.read("disk/Scores.dat")]).toEqual([["Scores.dat"], "8"]);
    expect([files.remove("scores.dat"), files.remove("scores.dat")]).toEqual([true, false]);
  });

  test.each(["../outside.txt", "..\\outside.txt", "..", "", ".hidden", "A\0B"])(
    "takes %j for a name inside it",
    (name) => {
      const { box, files } = disk();
      expect([files.read(name), files.remove(name)]).toEqual([undefined, false]);
      files.write(name, Buffer.from("new"));
      expect(String(files.read(name))).toBe("new");
      expect([box.read("outside.txt"), box.read("disk/.hidden")]).toEqual(["kept", "kept"]);
    },
  );

  test("refuses links and read-only files, and keeps a file's mode", async () => {
    const { box, files } = disk();
    const path = (name: string) => join(box.folder, "disk", name);
    linkSync(join(box.folder, "outside.txt"), path("hard"));
    box.write("disk/locked", "kept");
    chmodSync(path("locked"), 0o444);
    chmodSync(path("Scores.dat"), 0o600);
    for (const name of ["link", "hard", "locked"]) {
      expect(await on(files, () => save(name))).toBe(REFUSED);
    }
    expect(await on(files, () => gw.kill("locked"))).toBe(REFUSED);
    expect(await on(files, () => (gw.open("locked", "random", 1), gw.getRecord(1)))).toBe("");
    expect(await on(files, () => save("up\\outside.txt"))).toBe("?Path not found");
    expect(await on(files, () => (save("scores.dat"), gw.rename("scores.dat", "old")))).toBe("");
    expect(statSync(path("OLD")).mode & 0o777).toBe(0o600);
    expect(["outside.txt", "disk/link", "disk/locked"].map(box.read)).toEqual(
      Array(3).fill("kept"),
    );
  });

  test("loses to KILL only what the program named and could open", async () => {
    const kept = ["a very long name.txt", "a.b.c", "page.html", "tmp/deep/a"];
    const box = sandbox(Object.fromEntries([...kept, "tmp/a", "b"].map((name) => [name, ""])));
    const files = folderFiles(box.folder);
    await on(files, () => gw.kill("TMP\\*.*"));
    expect(await on(files, () => gw.kill("B:B"))).toBe("?File not found");
    expect(box.files()).toEqual([...kept, "b", "tmp", "tmp/deep"].sort());
    await on(files, () => gw.kill("*.*"));
    expect(box.files()).toEqual([...kept, "tmp", "tmp/deep"].sort());
  });

  test("holds what is written at once, or in a backlog that another thread can write", async () => {
    const box = sandbox({ LOG: "old\r\n\x1a", R: "123456" });
    const memory = backlogMemory();
    const files = folderFiles(box.folder, new Backlog(memory));
    const start = () => {
      gw.open("R", "random", 2, 2);
      gw.putRecord(2, 2);
      gw.open("LOG", "append", 1);
      gw.file(1).print("new");
      expect([box.read("LOG"), box.read("R")]).toEqual(["old\r\nnew", "12\0\x0056"]);
      for (let count = 0; count < 40_000; count++) gw.file(1).print("ab");
      new Backlog(memory).flush();
      expect(box.read("LOG")).toBe(`old\r\nnew${"ab".repeat(40_000)}`);
    };
    expect(await on(files, start)).toBe("");
  });

  test("holds a C64 file that is never closed, and its scratch spares what it could not open", async () => {
    const box = sandbox({ "score one": "", "score of many long words": "", "scores/a": "" });
    const start = () => {
      c64.open(15, 8, 15, "S0:SCORE*");
      c64.open(2, 8, 2, "A/B,S,W");
      c64.file(2).print("HI");
    };
    await c64.program(start)(c64.scriptedHost({ files: folderFiles(box.folder) }));
    expect(box.files()).toEqual(["A%2fB", "score of many long words", "scores", "scores/a"]);
    expect(box.read("A%2fB")).toBe("HI");
  });
});

describe("a program's own folder", () => {
  function game() {
    const box = sandbox({ "data.txt": "beside", "notes.txt": "mine", "maps/one": "map" });
    const path = join(box.folder, "game.bas");
    const files = (whyOnCopy?: string) => ownFiles(homeOf(path, whyOnCopy), () => {});
    return { box, path, files };
  }

  const show = (name: string) => (gw.open(name, "input", 1), gw.print(gw.fileLine(1)), gw.close());

  test("is not made by a program that only reads", async () => {
    const { box, files } = game();
    expect(await on(files(), () => (show("data.txt"), show("maps\\one")))).toBe("besidemap");
    expect(box.files()).toEqual(["data.txt", "maps", "maps/one", "notes.txt"]);
  });

  test("takes every change, and keeps it for the next run", async () => {
    const { box, path, files } = game();
    expect(describeHome(homeOf(path))).toContain("game.bas.files");
    await on(files(), () => {
      save("new");
      gw.kill("data.txt");
      gw.rename("new", "data.txt");
      gw.kill("notes.txt");
      gw.kill("maps\\*.*");
      gw.removeFolder("maps");
    });
    const again = () => (show("data.txt"), show("notes.txt"));
    expect(await on(files(), again)).toBe("new?File not found");
    expect(await on(files(), () => gw.changeFolder("maps"))).toBe("?Path not found");
    expect(["data.txt", "notes.txt", "maps/one"].map(box.read)).toEqual(["beside", "mine", "map"]);
    expect(describeHome(homeOf(path))).toBeUndefined();
  });

  test("is read but not changed by a run on a copy", async () => {
    const { box, files } = game();
    await on(files(), () => save("a", "first"));
    const before = box.files();
    const change = () => (show("a"), gw.kill("*.*"), save("a", "second"), show("a"));
    expect(await on(files("a trial"), change)).toBe("firstsecond");
    expect([box.files(), box.read("game.bas.files/A")]).toEqual([before, "first\x1a"]);
  });

  test("cannot be a link to somewhere else", async () => {
    const { box, path, files } = game();
    symlinkSync(".", `${path}.files`);
    await on(files(), () => save("notes.txt"));
    expect(box.read("notes.txt")).toBe("mine");
    expect(describeHome(homeOf(path))).toContain("not kept");
  });
});

test("the library's files are found in any letter case, and in folders", async () => {
  const listing = '10 OPEN "I",1,"MAPS\\ONE.TXT":INPUT#1,A$:PRINT A$:CHAIN "B:\\OLD\\NEXT"';
  const files = { "maps/one.txt": "map\n", "next.bas": '10 PRINT "NEXT"' };
  expect((await run(listing, { dialect: "gwbasic", files })).output).toBe("map\nNEXT\n");
});
