import { check, convert, run } from "@ungoto/api";
import { describe, expect, test } from "vitest";
import { outcomeOf, prints, rows } from "./support.ts";

const RECORD = "TYPE P | n AS STRING * 3 | v AS LONG | s AS SINGLE | END TYPE";

describe("blocks", () =>
  prints([
    [
      "IF takes one clause",
      'FOR i = 1 TO 3 | IF i = 1 THEN \' first | PRINT "a"; | ELSEIF i = 2 THEN PRINT "b"; | ELSE PRINT "c"; | END IF: NEXT',
      "abc",
    ],
    [
      "EXIT passes through other loops",
      "DO: FOR i = 1 TO 5 | IF i = 3 THEN EXIT DO | NEXT: LOOP: PRINT i",
      " 3 \n",
    ],
    [
      "CASE converts its tests",
      'k% = 2 | SELECT CASE k% | CASE IS > 5, 3 TO 4: PRINT "no" | CASE 2.4: PRINT "yes" | CASE ELSE | END SELECT',
      "yes\n",
    ],
    [
      "labels come in any order",
      "GOTO 20 | 10 PRINT 1: GOTO done | 20 PRINT 2: GOTO 10 | done:",
      " 2 \n 1 \n",
    ],
    [
      "a FOR that has not been started has a limit and a step of 0",
      "k = 3: GOTO a | FOR k = 1 TO 5 | a: PRINT k; | NEXT: PRINT k | k% = -1: GOTO b | FOR k% = 1 TO 5 | b: PRINT k%; | NEXT: PRINT k%",
      " 3  3 \n-1  0  1 \n",
    ],
    ["RESTORE takes a label", "RESTORE b: READ x#: PRINT x# | DATA 1 | b: | DATA .1", " .1 \n"],
    ["an underscore joins rows", "PRINT 1 + _ | 2", " 3 \n"],
    [
      "RESUME NEXT runs the THEN part",
      'ON ERROR GOTO h | 7 x = 0 | IF 1 / x THEN PRINT "then" | END | h: PRINT ERR; ERL: RESUME NEXT',
      " 11  7 \nthen\n",
    ],
  ]));

describe("errors that are found before the run", () =>
  prints([
    ["an open block", "PRINT 1 | 5 IF x THEN", "?Block IF without END IF in 5"],
    ["an open SUB", "SUB S (a) | x = a", "?SUB without END SUB"],
    ["a stray end", "PRINT 1 | LOOP", "?LOOP without DO"],
    ["a missing label", "PRINT 1 | GOTO nowhere", "?Label not defined"],
    ["a repeated label", "a: PRINT 1 | a: PRINT 2", "?Duplicate label"],
    ["a wrong type", 'PRINT 1 | x = "a"', "?Type mismatch"],
    ["a changed constant", "CONST k = 1 | k = 2", "?Duplicate definition"],
    ["a missing field", `${RECORD} | DIM a AS P | a.z = 1`, "?Element not defined"],
  ]));

describe("numbers", () =>
  prints([
    [
      "halves go to even",
      "PRINT CINT(.5); CINT(1.5); CINT(-2.5); CLNG(70000.5)",
      " 0  2 -2  70000 \n",
    ],
    [
      "integers overflow in their own type",
      "x = 200& * 200: PRINT x: x = 200 * 200",
      " 40000 \n?Overflow",
    ],
    [
      "the lowest whole numbers have no opposite",
      "ON ERROR GOTO h | a% = -32768: b% = -1: c& = -2147483648# | x = a% \\ b%: x = a% MOD b%: x = ABS(a%): x = ABS(c&): x = -c& | PRINT c& \\ b%; c& MOD b%; CSNG(a%) \\ b%: END | h: PRINT ERR; : RESUME NEXT",
      " 6  11  6  6  6 -2147483648  0  32768 \n",
    ],
    ["so does negation", "a% = -32768: PRINT -a%", "?Overflow"],
    [
      "a LONG makes a quotient double",
      "PRINT 10000 / 3; 100000 / 3",
      " 3333.333  33333.33333333334 \n",
    ],
    ["a store rounds", "t = .7: PRINT INT(t * 10); t * 10", " 6  7 \n"],
    ["small and large take exponents", "PRINT 1.5E-07; 1E+07; 1D+16", " 1.5E-07  1E+07  1D+16 \n"],
    [
      "logic has 32 bits",
      'PRINT &HFFFF; &HFFFF& AND 70000; HEX$(-1); " "; HEX$(-1&)',
      "-1  4464 FFFF FFFFFFFF\n",
    ],
    ["RND starts as on the machine", "PRINT RND; RND", " .7055475  .533424 \n"],
    ["USING rounds 16 digits", 'PRINT USING "#.## "; .125; 2.675; 2.675#', "0.13 2.67 2.68 \n"],
    [
      "USING gives a LONG the exponent of a SINGLE",
      'PRINT USING "#.#^^^^ "; 70000; 70000#',
      "0.7E+05 0.7D+05 \n",
    ],
    ["USING takes TAB among its values", 'PRINT USING "#"; 1; TAB(4); 2; SPC(1);', "1  2 "],
    ["0/0 overflows", "PRINT x / x", "?Overflow"],
  ]));

describe("data", () =>
  prints([
    [
      "bounds may be negative",
      "DIM a(-2 TO 2) | FOR i = -2 TO 2: a(i) = i: IF i < 0 THEN PRINT a(i); | NEXT",
      "-2 -1 ",
    ],
    [
      "OPTION BASE moves the lower bound",
      "OPTION BASE 1 | DIM a(2) | PRINT LBOUND(a): a(0) = 1",
      " 1 \n?Subscript out of range",
    ],
    ["CLEAR keeps static arrays", "DIM a(20): a(20) = 1: CLEAR: PRINT a(20)", " 0 \n"],
    [
      "strings can be long",
      'a$ = SPACE$(300) + "x": PRINT INSTR(a$, "x"); MID$(a$, 301); LEN(LEFT$(a$, 299))',
      " 301 x 299 \n",
    ],
    [
      "records swap whole, even by their own fields",
      `${RECORD} | DIM a(2) AS P | a(1).v = 2: a(1).s = 5: a(2).n = "wxyz" | SWAP a(1), a(a(1).v) | PRINT a(1).n; a(2).s; LEN(a(1))`,
      "wxy 5  11 \n",
    ],
    [
      "records go to a file and back",
      `${RECORD} | DIM a AS P, b AS P | a.n = "x": a.v = 70000: a.s = .1 | f = FREEFILE: OPEN "D" FOR RANDOM AS f LEN = LEN(a) | PUT f, 2, a: GET #f, 2, b | PRINT b.n; b.v; b.s; LOF(f)`,
      "x   70000  .1  22 \n",
    ],
    [
      "a binary file is read by the byte",
      'OPEN "B" FOR BINARY AS #5 | a$ = "hello": PUT #5, , a$ | b$ = "..": GET #5, 2, b$: PRINT b$',
      "el\n",
    ],
    [
      "WRITE and INPUT keep a double",
      'OPEN "T" FOR OUTPUT AS 1: WRITE #1, 1# / 3, "a": CLOSE | OPEN "T" FOR INPUT AS 1: INPUT #1, d#, s$: PRINT d#; s$',
      " .3333333333333333 a\n",
    ],
    ["a timed SLEEP needs no key", 'SLEEP 1: PRINT "up"', "up\n"],
  ]));

test("INPUT asks again for a number that does not fit", async () => {
  expect(await outcomeOf("INPUT a%, b#: PRINT a%; b#", ["40000,1", "2.5,.1"])).toBe(
    "? 40000,1\n\nOverflow\nRedo from start\n? 2.5,.1\n 2  .1 \n",
  );
});

test("rows with no numbers are taken for QBasic", async () => {
  expect((await convert('CLS\nPRINT "HI"')).dialect).toBe("qbasic");
});

test("only a listing that is numbered throughout can be patched", async () => {
  const options = { dialect: "qbasic" as const, patches: ["20 PRINT 3"] };
  expect((await run("10 PRINT 1\n20 PRINT 2", options)).output).toBe(" 1 \n 3 \n");
  await expect(run("PRINT 1\n20 PRINT 2", options)).rejects.toThrow("cannot be patched");
});

test("a screen can have 50 rows", async () => {
  const listing = 'WIDTH 80, 50: LOCATE 50, 1: PRINT "low";';
  expect((await run(listing, { dialect: "qbasic" })).screen?.[49]).toBe("low");
});

test("the ends of blocks are not called unreachable", async () => {
  const listing = rows(
    "DIM a(-1 TO 1): INPUT x | SELECT CASE x | CASE 1: END | CASE ELSE | IF x THEN | GOTO z | ELSE | PRINT a(-1) AND 65535: END | END IF | END SELECT | z: a(0) = 1",
  );
  expect((await convert(listing, { dialect: "qbasic" })).code).not.toContain("Never reached");
  expect(await check(listing, { dialect: "qbasic" })).toEqual([]);
});
