import { check } from "@ungoto/api";
import { expect, test } from "vitest";
import { outcomeOf, prints, rows } from "./support.ts";

test("a string is text, whatever mark or keyword it spells", async () => {
  const texts = [...".,:;'?()#=<>+-*/&0", "<=", "AND", "THEN", "ELSE", "REM", "DATA", "TO", "FN"];
  const uses = texts.map((text) =>
    [
      'IF a$ = "@" THEN PRINT "@" ELSE IF "@" = a$ OR a$ > "@" GOTO 9',
      'SELECT CASE "@" | CASE "@", "@" TO "@", IS > "@" | END SELECT',
      'PRINT "@" TAB(3) "@" SPC(1) "@" CHR$(1) 1 "@" 2: OPEN "@" FOR INPUT AS 1',
    ]
      .join(" | ")
      .replaceAll("@", text),
  );
  const findings = await check(rows(`INPUT a$ | ${uses.join(" | ")} | 9 END`), {
    dialect: "qbasic",
  });
  expect(findings.filter(({ rule }) => rule === "syntax-error")).toEqual([]);
});

test("an exponent with no digits makes the number 0", async () => {
  const listing = 'INPUT a, b%: READ c: PRINT a; b%; c; VAL("6 ducks"); VAL("6 cows") | DATA 3d+';
  expect(await outcomeOf(listing, ["1,2.5%", "7e,8%"])).toBe(
    "? 1,2.5%\n\nRedo from start\n? 7e,8%\n 0  8  0  0  6 \n",
  );
});

prints([
  [
    "VAL and READ hold a number to its mark",
    'ON ERROR GOTO h | PRINT VAL("7%x"); | x = VAL("2.%"): x = VAL("1E2&"): x = VAL("40000%"): READ x: END | DATA 2.5% | h: PRINT ERR; : RESUME NEXT',
    " 7  13  13  13  13 ",
  ],
  [
    "an image may start at an element of any rank",
    "DIM a%(9, 1, 1): IF a%(0, 0, 0) THEN GET (0, 0)-(1, 1), a%(0, 1, 1): PUT (2, 2), a%(0, 1, 1), XOR | PRINT 1",
    " 1 \n",
  ],
]);
