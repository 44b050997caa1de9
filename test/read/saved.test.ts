import { InputError } from "@ungoto/base";
import { formatListing } from "../../packages/syntax/src/read/format-listing.ts";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { APPLE, GW, image, PRG, tape, TAPE, word } from "./saved-files.ts";
import { bytes, linesOf, read } from "./support.ts";

describe("a saved program is known by its content", () => {
  test.each([
    ["c64", PRG, '10 PRINT"{clr}{$c1}";π\n20 DATA{lgrn}:REM{lgrn}\n30 GOTO10\n'],
    ["applesoft", APPLE, "10 FOR I = 1 TO 3: PRINT TAB( I)\n20 REM HI\n"],
    [
      "applesoft",
      `${word(APPLE.length)}${APPLE}old sector`,
      "10 FOR I = 1 TO 3: PRINT TAB( I)\n20 REM HI\n",
    ],
    ["mc10", TAPE, '10 PRINT"█"\n20 GOTO10\n'],
    ["gwbasic", GW, "10 WHILE A:PRINT SQR(2)\n20 IF A THEN 256 ELSE END'æ\n"],
    ["gwbasic", "\xff\xfe\x12\x0a\0\x81\0\0\0\x1a", "10 END\n"],
    ["gwbasic", "\xfe\xfb\xa9\xbf\x54\x32\xf2\x5f\xf1", "10 END\n"],
  ])("%s", (dialect, file, listed) => {
    const listing = read(bytes(file));
    expect([listing.dialect, formatListing(listing)]).toEqual([dialect, listed]);
    expect(listing.diagnostics).toEqual([]);
  });

  test.each([
    ["\x1d\0\0\0\x90", "32768!"],
    ["\x1d\xcd\xcc\x4c\x7d", ".1"],
    ["\x1d\xf9\x02\x15\xa2", "1E+10"],
    ["\x1d\xb0\x0f\x21\x6a", "1.5E-07"],
    ["\x1f\xcd\xcc\xcc\xcc\xcc\xcc\x4c\x7d", ".1#"],
    ["\x1f\0\x62\xac\xc5\xeb\x78\x2d\xc3", "1D+20"],
    ["\x0c\xff\0", "&HFF"],
    ["\x0b\x0f\0", "&O17"],
    ["\x0f\x22", "34"],
  ])("GW-BASIC's constant %j is %s", (stored, text) => {
    expect(read(bytes(`\xff${image({ 1: `A\xe7${stored}` })}`)).lines[0].text).toBe(`A=${text}`);
  });

  test("a constant keeps its stored value where its spelling gives another", () => {
    const file = `\xff${image({ 1: "A\xe7\x1d\x01\0\0\x81\xe9\x1d\0\0\x40\x81" })}`;
    expect(read(bytes(file)).lines).toMatchObject([
      { text: "A=1!+1.5", storedNumbers: new Map([[2, 1 + 2 ** -23]]) },
    ]);
  });

  test("a name that touches a token does not become another keyword", () => {
    expect(linesOf(read(bytes(`\x01\x08${image({ 1: "A\xb2T\xafB" })}`)))).toEqual(["1 A=T ANDB"]);
  });

  test("its listing keeps the colours of the MC-10's blocks", () => {
    const listing = read(bytes('10 PRINT"\x8f\xbf\x80"'), "mc10");
    expect(formatListing(listing)).toBe('10 PRINT"█{$bf}{$80}"\n');
  });

  test("it can be a patch", () => {
    const listing = read("5 A=1\n30 END", undefined, bytes(PRG));
    expect([listing.dialect, linesOf(listing).at(-1)]).toEqual(["c64", "30 GOTO10"]);
  });
});

const listed = (file: string) => {
  const listing = read(bytes(file));
  return [
    listing.dialect,
    ...linesOf(listing),
    ...listing.diagnostics.map(({ message }) => message),
  ];
};

describe("a memory image", () => {
  const lines = { 10: "\x99A", 20: "\x80" };
  test.each([
    ["at $0400", `\0\x04\0${image(lines, 0x401)}`],
    ["at $0800", `\0\x08\0${image(lines)}`],
    ["at $2001", `\x01\x20${image(lines, 0x2001)}`],
    ["whose end mark has a low byte", `\x01\x08${image(lines).slice(0, -2)}\x55\0`],
  ])("from a Commodore, %s", (_, file) => {
    expect(listed(file)).toEqual(["c64", "10 PRINTA", "20 END"]);
  });

  test.each([0x4001, 0x6001, 0xc01])("from an Apple, at %i", (address) => {
    const program = image({ 10: "\xbaA", 20: "\x80" }, address);
    for (const file of [program, word(program.length) + program, `${program.slice(0, -2)}\x55\0`]) {
      expect(listed(file)).toEqual(["applesoft", "10 PRINT A", "20 END"]);
    }
  });

  test("in a later Commodore BASIC is listed, with one warning", () => {
    const basic7 = image({ 10: '\xfe\x25:\xe8:\x99"\xe8"', 20: "A\xb2\xce\x08(1,2)" }, 0x1c01);
    expect(listed(`\x01\x1c${basic7}`)).toEqual([
      "c64",
      '10 FAST:SCNCLR:PRINT"\xe8"',
      "20 A=XOR(1,2)",
      expect.stringContaining("Commodore BASIC 7, which is not supported: it has FAST"),
    ]);
    expect(listed(`\x01\x04${image({ 10: "\xce#1" }, 0x401)}`)).toEqual([
      "c64",
      "10 DCLOSE#1",
      expect.stringContaining("Commodore BASIC 4"),
    ]);
  });
});

describe("a file that starts with $FF", () => {
  const trs80 = image(
    { 10: '\x84:\xb2"HI":\x93\xfb \xb2', 20: "\x8fA\xd52\xd13\xca10:\x95\n\x80" },
    0x6a00,
  );
  test.each(["\xff", "\xd3\xd3\xd3A", "\0\0\0\xa5\xd3\xd3\xd3A"])(
    "is the TRS-80's after %j",
    (header) => {
      expect(listed(header + trs80)).toEqual([
        "trs80",
        '10 CLS:PRINT"HI"\' \xb2',
        "20 IFA=2[3THEN10ELSE END",
      ]);
    },
  );

  test("is the TRS-80's even if it is one statement", () => {
    expect(listed(`\xff${image({ 10: '\xb2 "HI"' }, 0x42e9)}`)).toEqual(["trs80", '10 PRINT "HI"']);
    expect(listed(`\xff${image({ 10: "\x84" }, 0x42e9)}`)).toEqual(["trs80", "10 CLS"]);
  });

  test.each([
    ["MSX BASIC", `\xff${image({ 10: '\x9f:\x91"HI"' }, 0x8001)}`],
    ["MSX BASIC", `\xff${image({ 10: "A\xef\x12", 20: "\x91A" }, 0x9001)}`],
    ["BASIC-80", `\xff${image({ 10: "A\xf0\x12", 20: "\x91A" }, 0x6001)}`],
    ["Color Computer", '\xff\0\x0c\x26\x0b\0\x0a\x87"HI"\0\0\0'],
  ])("is refused as %s", (name, file) => {
    expect(() => read(bytes(file))).toThrow(name);
  });
});

describe("damage", () => {
  test.each([
    ["a cut .prg", PRG.slice(0, -4), 2, "breaks off in line 30. Nothing from byte 24 on"],
    ["a cut GW-BASIC file", GW.slice(0, -6), 1, "breaks off in line 20"],
    ["a cut tape", TAPE.slice(0, -13), 1, "breaks off in line 20"],
    ["a bad checksum", TAPE.replace("\x8f", "\x8e"), 2, "fails its checksum"],
    ["a link to itself", `\x01\x08\x01\x08${PRG.slice(4)}`, 3, "link of line 10"],
    ["an unknown token", PRG.replace("\x8910", "\xde10"), 3, "token $DE"],
    ["code after the end", `${PRG}\xa9\x01\x8d\x20\xd0\x60`, 3, "6 bytes of machine code"],
    ["a second file", TAPE + TAPE, 2, "another file"],
  ])("%s gives what can be read, and a warning", (_, file, count, message) => {
    const { lines, diagnostics } = read(bytes(file));
    expect(lines).toHaveLength(count);
    expect(diagnostics).toMatchObject([
      { severity: "warning", message: expect.stringContaining(message) },
    ]);
  });

  test.each([
    [`\x01\x08${image({ 10: "\x9e2061" })}\xa9\x01\x8d\x20\xd0\x60`, "machine code"],
    [tape("\x86\x01\x39", "\x02"), "machine code"],
    ["\0\xc0\xa9\x01\x8d\x20\xd0\x60", "machine code"],
    ["\xfc\0\x01\0\x0c\0\x81\x01", "QuickBASIC"],
    ["\x01\x08\x0c\x08\x0a", "breaks off"],
  ])("%j is refused as %s", (file, message) => {
    expect(() => read(bytes(file))).toThrow(message);
  });

  test("of any kind gives a listing that is safe to print, or an InputError", () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
    const files = fc.constantFrom(PRG, APPLE, TAPE, GW, '10 print "{clr}a"\n :b=1\n20 DATA 1');
    const property = fc.property(files, edits, fc.nat(20), (file, changes, cut) => {
      const damaged = bytes(file.slice(0, file.length - cut));
      for (const [offset, byte] of changes) damaged[offset % damaged.length] = byte;
      try {
        expect(formatListing(read(damaged))).not.toMatch(/[^\n\P{Cc}]/u);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    });
    fc.assert(property, { seed: 7, numRuns: 1000 });
  });
});
