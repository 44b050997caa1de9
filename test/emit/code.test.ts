import { describe, expect, test } from "vitest";
import { emit } from "./support.ts";

function emits(cases: [title: string, listing: string, code: string][]) {
  test.each(cases)("%s", (_, listing, code) => expect(emit(listing)).toContain(code));
}

describe("PRINT", () => {
  emits([
    ["joins up", '10 PRINT "A";\n20 PRINT "B";:PRINT', 'println("AB");'],
    ["counts blank lines", '10 PRINT "A";:PRINT:PRINT:PRINT', 'println("A");\nnewLines(2);'],
    ["keeps safe items together", '10 PRINT TAB(3);"A",1', 'println(tab(3), "A", zone, 1);'],
    [
      "writes what precedes an item that can fail",
      '10 INPUT A$:PRINT "A";ASC(A$);"B"',
      'print("A");\nprintln(asc(answer), "B");',
    ],
    [
      "writes what precedes a look at the column",
      '10 PRINT "A";POS(0)',
      'print("A");\nprintln(pos(',
    ],
  ]);

  test("breaks a long list between calls, not into one row an item", () => {
    const code = emit(`10 PRINT ${'"TWENTY LETTERS OR SO";'.repeat(6)}1`);
    expect(code).toMatch(/\nprint\(".*"\);\nprintln\(".*", 1\);/);
  });
});

describe("INPUT", () => {
  emits([
    ["one variable", '10 INPUT "AGE";A:PRINT A,A', 'age = await inputNumber("AGE? "'],
    ["several", "10 INPUT A,B$:PRINT A,B$", '[a, bText] = await input("? ", '],
    ["an answer that nothing reads", "10 INPUT A$", '\nawait inputString("? ");'],
    ["a safe element", "10 INPUT T(1):PRINT T(1)", 't[1] = await inputNumber("? "'],
    [
      "a subscript that it has just read",
      "10 INPUT I,T(I)",
      "asNumber((value) => t.set(i, value))",
    ],
    ["one variable twice", "10 INPUT A,A:PRINT A", "await inputInto("],
  ]);
});

describe("assignments", () => {
  emits([
    ["count", "10 FOR I=9 TO 1 STEP -1:PRINT I:NEXT", "i--)"],
    ["step", "10 FOR I=9 TO 1 STEP -2:PRINT I:NEXT", "i -= 2)"],
    ["store an element", "10 INPUT I,X:T(I)=X", "t.set(i, x);"],
    ["check a subscript before an overflow", "10 INPUT I:T(I)=I*I", "t.at(i).value = mul(i, i);"],
    ["check a subscript before dividing", "10 INPUT I:T(I)=1/I", "t.at(i).value = div(1, i);"],
    ["to an unread variable are noted", "10 X=5:PRINT", "// X=5 is never used.\nprintln();"],
    ["to an unread variable still draw", "10 X=RND(1):PRINT RND(1)", "\nrnd(1);"],
  ]);
});

describe("expressions", () => {
  emits([
    ["truth", "10 INPUT A:PRINT A>1", "println(a > 1 ? -1 : 0);"],
    ["negated truth", "10 INPUT A:PRINT -(A>1)", "println(a > 1 ? 1 : 0);"],
    ["scaled truth", "10 INPUT A:PRINT -3*(A>1)", "println(a > 1 ? 3 : 0);"],
    ["truth taken away", "10 INPUT A:PRINT 5-(A>1)", "5 + (a > 1 ? 1 : 0)"],
    ["literals as spelled", "10 PRINT 1.8;.30;1E3;007", 'println(num(1.8), num(".30"), 1e3, 7);'],
    ["a formula above its helpers", "10 INPUT A,B:PRINT (A+B)*(A-B)", "// (a + b) * (a - b)\n"],
    ["a chain of joins", '10 INPUT A$:PRINT A$+"-"+A$', 'concat(answer, "-", answer)'],
  ]);

  test("a variable is widened only where tsc would refuse the test", () => {
    const code = emit(
      "10 DEF FNQ(X)=Q+X:INPUT Q,R:IF Q<>1 THEN END\n20 GOSUB 50:IF Q=2 THEN PRINT FNQ(R)\n" +
        "30 GOSUB 50:IF R=2 THEN PRINT\n40 END\n50 INPUT Q,R:RETURN",
    );
    expect(code.match(/\w+ as number/g)).toEqual(["q as number"]);
  });

  test("a call stays in a loop's body if it is given what the body declares", () => {
    const code = emit(
      '10 T=RND(1):PRINT T:GOSUB 50:IF A$="Y" THEN 10\n20 T=2:GOSUB 50:IF A$="N" THEN PRINT\n30 END\n50 PRINT T:A$=CHR$(RND(1)*99):RETURN',
    );
    expect(code).toMatch(/\} while \(\w+ === "Y"\)/);
  });

  test("a DIM that is never run proves no subscript", () => {
    const code = emit("10 GOSUB 50:DIM A(9)\n50 I=INT(RND(1)*2)-2\n60 A(I)=1:PRINT A(1):END");
    expect(code).toContain(".set(i, 1)");
  });

  test("two constants of one value pick the same element for tsc", () => {
    const code = emit("10 INPUT T(0):J=0:K=0:IF T(J)<>1 THEN END\n20 IF T(K)=2 THEN PRINT J;K");
    expect(code).toContain("(t[k] as number) === 2");
  });
});

describe("functions", () => {
  const calls = "10 GOSUB 50:GOSUB 70:GOSUB 50:GOSUB 70:END\n50 GOSUB 60:GOSUB 60:RETURN\n";
  const listing = `${calls}60 INPUT A$:RETURN\n70 PRINT 1:IF RND(1)>.5 THEN END\n80 RETURN`;
  emits([
    ["wait if they call one that does", listing, "async function sub50(): Promise<void>"],
    ["otherwise do not", listing, "/** Lines 70-80. */\nfunction printPattern(): void"],
    ["stop the program with a call", listing, ") end();"],
    ["DEF FN that is always in force", "10 DEF FNA(X)=X:PRINT FNA(1)", "function fnA(x: number)"],
    [
      "DEF FN that ignores its argument",
      "10 DEF FNA(X)=RND(1):PRINT FNA(0)",
      "println(randomNumber());",
    ],
    [
      "DEF FN that may not have run",
      "10 IF RND(1)>.5 THEN DEF FNA(X)=X\n20 PRINT FNA(1)",
      "let fnA: (x: number) => number = undefinedFunction;",
    ],
  ]);

  test("a very long chain of tests is not written with else if", () => {
    const tests = Array.from(
      { length: 150 },
      (_, at) => `${at + 2} IF A<${at} THEN B=B+A:GOTO 999`,
    );
    const code = emit(`1 INPUT A,B\n${tests.join("\n")}\n999 PRINT B:GOTO 1`);
    expect(code.match(/a < \d+/g)).toHaveLength(150);
    expect(
      code.split(/^(?:async )?function/m).every((one) => one.split("else if").length <= 101),
    ).toBe(true);
  });
});

describe("other dialects", () => {
  test("a lone double is read in one call", () => {
    const code = emit("10 INPUT A#:PRINT A#", { dialect: "trs80" });
    expect(code).toContain('aDouble = await inputDouble("? "');
  });

  test("graphics are shown as drawn", () => {
    expect(emit('10 PRINT "╔═╗ A"', { dialect: "gwbasic" })).toContain('println("╔═╗ A")');
  });
});

describe("DATA", () => {
  const data = '\n20 DATA 1,.5,0.5,1.50,X,"7"';
  emits([
    [
      "read as numbers",
      `10 READ A:PRINT A:GOTO 10${data}`,
      '20: [1, 0.5, 0.5, "1.50", "X", { quoted: "7" }]',
    ],
    ["read as text", `10 READ A$:PRINT A$:GOTO 10${data}`, '20: [1, 0.5, "0.5", "1.50", "X", "7"]'],
  ]);
});

test("the mode and the screen's width reach the runtime", () => {
  expect(emit("10 PRINT", { numbers: "native", columns: 22 })).toContain(
    'program(start, { numbers: "native", columns: 22, script: import.meta })',
  );
});
