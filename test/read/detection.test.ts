import { expect, test } from "vitest";
import { read } from "./support.ts";

test.each([
  ["altair", "PRINT 1"],
  ["altair", 'PRINT "CLS: LOCATE 1,1":REM HOME'],
  ["altair", "HOME=1:COLOR=2:SOUND=3"],
  ["gwbasic", "locate 1,1"],
  ["gwbasic", "IF A THEN 10 ELSE 20"],
  ["gwbasic", "CLS:SOUND 440,2"],
  ["c64", "POKE 53280,0"],
  ["c64", 'print "{clr}"'],
  ["applesoft", "HOME:GET A$"],
  ["mc10", "PRINT@32,1:SOUND1,1"],
  ["mc10", "SET(1,2,3)"],
  ["trs80", "SET(1,2)"],
  ["trs80", "PRINT@960,1"],
])("%s for %s", (dialect, text) => {
  expect(read(`10 ${text}`).dialect).toBe(dialect);
});

test("the reason names the evidence and its line", () => {
  expect(read("10 A=1\n20 VTAB 3").detection).toBe("it has VTAB (line 20)");
  expect(read("10 A=1").detection).toBe("nothing in it points elsewhere");
  expect(read("10 VTAB 3", "altair").detection).toBeUndefined();
});

test("a rival is named if it would behave differently", () => {
  expect(read("10 GET A$:X=RND(1)").detection).toBe(
    "it has GET (line 10); applesoft would fit as well, but may differ in random numbers",
  );
  expect(read("10 GET A$").detection).toBe("it has GET (line 10)");
});

test("a patch can carry a listing to another machine", () => {
  expect(read("10 RANDOMIZE TIMER\n20 END", undefined, "10 R=RND(-TI)").dialect).toBe("c64");
});
