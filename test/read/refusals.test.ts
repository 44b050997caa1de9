import { InputError } from "@ungoto/base";
import { MAX_FILE_BYTES } from "../../packages/syntax/src/read/limits.ts";
import { expect, test } from "vitest";
import { bytes, read, type Content } from "./support.ts";

const nested = (depth: number) => `10 A=${"(".repeat(depth)}1${")".repeat(depth)}`;

test.each<[string, Content, string]>([
  ["nothing", "", "game.bas is empty."],
  ["blank rows", "\ufeff \r\n\x1a", "game.bas is empty."],
  ["a picture", bytes("\x89PNG\r\n\x1a\n\0\0"), "it is a PNG picture."],
  ["a photograph", bytes("\xff\xd8\xff\xe0\0\x10JFIF"), "it is a JPEG picture."],
  ["unmarked UTF-16", Buffer.from("10 END", "utf16le"), "UTF-16 text with no byte-order mark"],
  ["big-endian UTF-16", Buffer.from("10 END", "utf16le").swap16(), "no byte-order mark"],
  ["code encoded twice", "5 END\n10 PRINT â€œAâ€", "game.bas:2: This file is UTF-8 that was read"],
  ["coloured code", "\x1b[1m10\x1b[0m END", "game.bas:1: This row has a terminal's colour codes"],
  ["prose", "Dear Sir,\n1979 was a good year.\n10 of us met.", "is not a BASIC listing"],
  ["a list of steps", "1. Print the form\n2. Send it", "is not a BASIC listing"],
  ["a table", "1,2,3\n4,5,6", "is not a BASIC listing"],
  ["bare numbers", "10\n20", "holds no BASIC lines"],
  ["too large a file", new Uint8Array(MAX_FILE_BYTES + 1), "limit of 8 MB"],
  ["too long a line", `10 REM ${"-".repeat(50_000)}`, "game.bas:1: this line is over the limit"],
  ["too many rows in a line", `10 A=1${"\n:A=1".repeat(200)}`, "limit of 200 rows"],
  ["too many brackets", nested(201), "game.bas:1:206: line 10 is over the limit of 200 levels"],
])("%s is refused in one line", (_, content, message) => {
  expect(() => read(content)).toThrow(InputError);
  expect(() => read(content)).toThrow(message);
});

test("a bad patch is named", () => {
  expect(() => read("10 END", "altair", "see page 12")).toThrow("fix1.bas is not a BASIC listing");
  expect(() => read("10 END", "altair", "10")).toThrow("holds no BASIC lines once it is patched");
});

test("what is within the limits is read", () => {
  expect(read(nested(200)).lines).toHaveLength(1);
  expect(read(`10 PRINT "${"(".repeat(300)}"`).lines).toHaveLength(1);
  const long = Array.from({ length: 50_000 }, (_, index) => `${index} A=A+1`).join("\n");
  expect(read(long).lines).toHaveLength(50_000);
});
