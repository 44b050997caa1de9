import * as gw from "@ungoto/runtime/gwbasic";
import { memoryFiles } from "../../packages/runtime/src/hosts/memory-files.ts";
import { describe, expect, test } from "vitest";
import { outputOf, runs, valueOf } from "./support.ts";

const { close, file, open, print, println } = gw;

function diskWith(contents: Record<string, string>) {
  const files = memoryFiles();
  for (const [name, text] of Object.entries(contents))
    files.write(name, Buffer.from(text, "latin1"));
  return files;
}

const textOf = (files: gw.Files, name: string) => Buffer.from(files.read(name)!).toString("latin1");

describe("sequential files", () => {
  test("are written as DOS text, and closed when the program ends", async () => {
    const files = diskWith({ "LOG.TXT": "OLD\r\n\x1a" });
    const start = () => {
      open("log.txt", "append", 1);
      file(1).println(1, "A", gw.zone, "B");
      gw.writeFile(1, "A,B", 3);
      gw.using("#.#", file(1)).print(2);
    };
    await runs(start, { files });
    expect(textOf(files, "LOG.TXT")).toBe('OLD\r\n 1 A          B\r\n"A,B",3\r\n2.0\x1a');
  });

  test("a number ends at a space, and a string only at a comma or the line's end", async () => {
    const files = diskWith({ T: ' 1 -2.5 A B ,"C,D" ,3\r\n x,y\r\nLAST\x1aJUNK' });
    const start = () => {
      gw.openByLetter("i", 2, "T");
      print(gw.fileNumber(2), gw.fileNumber(2), gw.fileString(2), "|", gw.fileString(2));
      print(gw.fileDouble(2), gw.fileLine(2), gw.fileBytes(2, 2), gw.eof(2));
      print(gw.fileString(2), gw.eof(2));
      gw.fileString(2);
    };
    expect(await outputOf(start, { files })).toBe(
      " 1 -2.5 A B|C,D 3  x,yLA 0 ST-1 ?Input past end",
    );
  });

  test("SCRN: is the screen", async () => {
    expect(await outputOf(() => (open("scrn:", "output", 1), file(1).print("A")))).toBe("A");
  });
});

test("FIELD's variables are windows on a random file's buffer until they are assigned", async () => {
  const start = () => {
    open("R.DAT", "random", 1, 6);
    gw.field(1, 4, "N$", 2, "I$");
    gw.field(1, 1, gw.fieldElement("A$", 2));
    for (const record of [1, 3]) {
      gw.rsetField("N$", `R${record}`);
      gw.lsetField("I$", gw.mki(record * 100));
      gw.replaceMidField("N$", 1, undefined, "*");
      gw.putRecord(1, record);
    }
    gw.getRecord(1, 1);
    println(gw.fieldValue("N$"), gw.cvi(gw.fieldValue("I$")), gw.fieldValue("A$(2)"));
    gw.assignField("N$", "FREE");
    gw.getRecord(1, 3);
    println(gw.fieldValue("N$"), gw.cvi(gw.fieldValue("I$")), gw.lof(1), gw.loc(1), gw.eof(1));
    gw.getRecord(1);
    println(gw.eof(1), gw.cvi(gw.fieldValue("I$")));
  };
  const files = memoryFiles();
  expect(await outputOf(start, { files })).toBe("* R1 100 *\nFREE 300  18  3  0 \n-1  0 \n");
  expect(textOf(files, "R.DAT")).toBe("* R1d\0\0\0\0\0\0\0* R3\x2c\x01");
});

test.each<[() => unknown, string]>([
  [() => open("NONE", "input", 1), "File not found"],
  [() => open("A", "output", 4), "Bad file number"],
  [() => gw.eof(1), "Bad file number"],
  [() => (open("A", "output", 1), open("B", "output", 1)), "File already open"],
  [() => (open("A", "output", 1), open("a", "input", 2)), "File already open"],
  [() => (open("A", "output", 1), gw.kill("*.*")), "File already open"],
  [() => (open("A", "output", 1), gw.fileLine(1)), "Bad file mode"],
  [() => gw.openByLetter("X", 1, "A"), "Bad file mode"],
  [() => (open("A", "random", 1, 4), gw.field(1, 5, "A$")), "FIELD overflow"],
  [() => (open("A", "random", 1), gw.getRecord(1, 0)), "Bad record number"],
  [() => (open("A", "random", 1), gw.putRecord(1, 1e7)), "Disk full"],
  [() => (open("A", "output", 1), close(), gw.rename("A", "A")), "File already exists"],
  [() => open("COM1:300", "random", 1), "Device Unavailable"],
  [() => open("..", "output", 1), "Bad file name"],
  [() => open("A.B.C", "output", 1), "Bad file name"],
  [() => open("A*", "output", 1), "Bad file name"],
  [() => open("", "output", 1), "Bad file number"],
])("%s fails", async (statement, message) => {
  expect(await valueOf(statement)).toBe(`?${message}`);
});

describe("another program", () => {
  const second = gw.program(() => {
    print(gw.inheritedNumber("A!"), gw.inheritedString("B$"));
    file(1).print("STILL OPEN");
  });
  const load = async (name: string) => (name === "TWO.BAS" ? second : undefined);
  const first = (leave: () => Promise<never>) => async () => {
    open("SCRN:", "output", 1);
    gw.common("A!", 5);
    await leave();
  };

  test("gets COMMON's variables and the open files from CHAIN", async () => {
    const { output } = await runs(
      first(() => gw.chain("two")),
      {},
      { load },
    );
    expect(output).toBe(" 5 STILL OPEN");
  });

  test("gets neither from RUN", async () => {
    const { output, error } = await runs(
      first(() => gw.runFile("two")),
      {},
      { load },
    );
    expect([output, error?.message]).toEqual([" 0 ", "Bad file number"]);
  });

  test("may be missing", async () => {
    const { error } = await runs(
      first(() => gw.chain("three")),
      {},
      { load },
    );
    expect(error?.message).toBe("File not found");
  });
});
