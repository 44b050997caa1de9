import { folderFiles } from "@ungoto/api/node/folder-files";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandbox } from "../cli/sandbox.ts";

function disk() {
  const box = sandbox({ "outside.txt": "kept", "disk/Scores.dat": "7", "disk/.hidden": "kept" });
  symlinkSync("../outside.txt", join(box.folder, "disk/link"));
  return { box, files: folderFiles(join(box.folder, "disk")) };
}

test("letter case is ignored, and only plain files are seen", () => {
  const { box, files } = disk();
  files.write("SCORES.DAT", Buffer.from("8"));
  expect([files.list(), box.read("disk/Scores.dat")]).toEqual([["Scores.dat"], "8"]);
  expect([files.remove("scores.dat"), files.remove("scores.dat")]).toEqual([true, false]);
});

test.each(["../outside.txt", "..\\outside.txt", "..", "", "link", ".hidden", "A\0B"])(
  "%j is just a name inside the folder",
  (name) => {
    const { box, files } = disk();
    expect([files.read(name), files.remove(name)]).toEqual([undefined, false]);
    files.write(name, Buffer.from("new"));
    expect(String(files.read(name))).toBe("new");
    expect([box.read("outside.txt"), box.read("disk/.hidden")]).toEqual(["kept", "kept"]);
  },
);
