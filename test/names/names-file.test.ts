import { InputError } from "@ungoto/base";
import { parseNames } from "../../packages/names/src/index.ts";
import { describe, expect, test } from "vitest";
import { convert, emit } from "../emit/support.ts";

function namesFrom(content: string | object) {
  const text = typeof content === "string" ? content : JSON.stringify({ version: 1, ...content });
  return parseNames({ name: "names.json", content: text });
}

const GAME = `10 INPUT H,V:DIM W(H)
20 X=RND(1):PRINT X;X:GOSUB 100
30 X=RND(1):PRINT X;X:GOSUB 100
40 END
100 PRINT H;V;W(1):RETURN`;

test("the parameter of a DEF FN may share a variable's name", () => {
  const code = emit("10 DEF FNA(X)=X*2:INPUT X:PRINT FNA(X)");
  expect(code).toMatch(/const x = .*function fnA\(x: number\)/s);
});

const MENU = `10 INPUT "1=DIG, 2=REST";C
20 IF C=1 THEN PRINT "DIRT"
30 IF C=2 THEN PRINT "ZZZ"
40 FOR I=1 TO 3:FOR J=1 TO 3:PRINT I;J:IF PEEK(J)=1 THEN 10
45 NEXT J:NEXT I:GOSUB 50:PRINT "BACK":GOSUB 50:END
50 PRINT "HUM":IF PEEK(1) THEN 10
60 RETURN`;

const EXITS = `10 GOSUB 50:PRINT "ON":GOSUB 50:PRINT "ON":END
20 PRINT "YOU WIN":PRINT 1:INPUT A:PRINT A:GOTO 10
50 PRINT "HUM":IF PEEK(1) THEN CLEAR:GOTO 20
60 RETURN`;

describe("a names file", () => {
  test("renames variables, arrays and functions", () => {
    const names = namesFrom({
      variables: { H: "width", "W()": "cells", "X@30": "roll" },
      functions: { 100: "report", start: "play" },
    });
    const code = emit(GAME, { names });
    for (const part of [
      "numberArray(width)",
      "cells.get(1)",
      "println(roll, roll)",
      "println(x, x)",
    ]) {
      expect(code).toContain(part);
    }
    expect(code).toMatch(/function report\(.*program\(play,/s);
  });

  test("as first written changes nothing", () => {
    const { code, starterNames } = convert(GAME);
    const { variables, functions } = JSON.parse(starterNames);
    expect(Object.keys(variables)).toEqual(["H", "V", "W()", "X@20", "X@30"]);
    expect(functions).toEqual({ 100: "printValue", start: "start" });
    expect(convert(GAME, { names: namesFrom(starterNames) })).toMatchObject({
      code,
      diagnostics: [],
    });
  });

  test("lists the evidence, and hints for what has only its letter", () => {
    const { variables, evidence } = JSON.parse(
      convert('10 INPUT "YOUR AGE";A:B=A*A:PRINT B;B').starterNames,
    );
    expect(variables).toEqual({ A: "age", B: "b" });
    expect(evidence.variables).toEqual({
      A: "age: answers 'YOUR AGE?' (line 10)",
      B: "set by B=A*A (line 10)",
    });
  });

  test("renames labels, outcomes and constants", () => {
    const starter = JSON.parse(convert(MENU).starterNames);
    expect(convert(MENU, { names: namesFrom(starter) })).toMatchObject({
      code: convert(MENU).code,
      diagnostics: [],
    });

    for (const [section, listing] of [
      ["labels", MENU],
      ["constants", MENU],
      ["outcomes", EXITS],
    ]) {
      const [key] = Object.keys(JSON.parse(convert(listing).starterNames)[section]);
      const { code, diagnostics } = convert(listing, {
        names: namesFrom({ [section]: { [key]: "mine" } }),
      });
      expect(code).toMatch(/\bmine\b/);
      expect(diagnostics).toEqual([]);
    }
  });

  test("makes a range of lines a function, or leaves one inline", () => {
    const source = "10 INPUT A\n20 PRINT A*2\n30 PRINT A*3\n40 PRINT 4";
    const names = namesFrom({
      ranges: { "20-30": "function" },
      functions: { 20: "showMultiples" },
    });
    expect(emit(source, { names })).toContain("showMultiples(a);");
    const asking =
      '10 PRINT 1\n20 INPUT "SIZE";A\n30 IF A>0 THEN 50\n40 PRINT "NO":PRINT "NO":GOTO 20\n50 PRINT A';
    const long = `${asking}\n${Array.from({ length: 60 }, (_, at) => `${60 + at} POKE ${at},A`).join("\n")}`;
    expect(emit(long)).toContain("function askSize");
    expect(emit(long, { names: namesFrom({ ranges: { "20-40": "inline" } }) })).not.toContain(
      "function askSize",
    );
  });

  test("as the first release wrote it outranks the defaults, and hears of what is gone", () => {
    const released = `{
  "version": 1,
  "variables": { "B": "b", "N": "crew", "X@20": "first", "X@30": "x", "iLimit": "iLimit" },
  "functions": { "100": "waitKey", "40": "line40", "start": "start" },
  "flags": { "from530": "again" }
}`;
    const source = GAME.replace("INPUT H,V:DIM W(H)", 'INPUT "BET";B:INPUT "MEN";N').replace(
      "H;V;W(1)",
      "B;N",
    );
    const { code, diagnostics } = convert(source, { names: namesFrom(released) });
    expect(code).toMatch(
      /\bb = await.*\bcrew = await.*println\(first, first\).*function waitKeyAt100/s,
    );
    expect(diagnostics.map(({ message }) => /"([^"]*)"/.exec(message)?.[1])).toEqual([
      "iLimit",
      "40",
      "100",
      "from530",
    ]);
  });

  test("gets a warning for a variable that the code does not need", () => {
    const { diagnostics } = convert("10 A=1:A=2:PRINT 3", {
      names: namesFrom({ variables: { A: "idle" } }),
    });
    expect(diagnostics).toMatchObject([
      { rule: "unknown-name", message: expect.stringContaining('"A"') },
    ]);
  });

  test("survives a patch that moves a variable's first mention", () => {
    const names = namesFrom({ variables: { "X@30": "roll" } });
    const patch = "25 X=RND(1)\n30 PRINT X;X:GOSUB 100";
    expect(emit(GAME, { names, patch })).toContain("println(roll, roll)");
  });

  test("makes a default name give way", () => {
    const code = emit(GAME, { names: namesFrom({ variables: { H: "v" } }) });
    expect(code).toContain("[v, vInput] = ");
  });

  test("gets a warning for a key that matches nothing", () => {
    const { diagnostics } = convert(GAME, {
      names: namesFrom({ variables: { Q: "quota" } }),
    });
    expect(diagnostics).toMatchObject([{ rule: "unknown-name", severity: "warning" }]);
    expect(diagnostics[0].message).toContain('"Q"');
  });

  test.each([
    [{ variables: { H: "size", V: "size" } }, /"[HV]" and "[HV]" cannot both be called size/],
    [{ variables: { H: "go" }, functions: { 100: "go" } }, /cannot both be called go/],
    [{ variables: { H: "while" } }, /"H" cannot be called while/],
    [{ variables: { H: "rnd" } }, /"H" cannot be called rnd/],
  ])("may not clash: %j", (content, message) => {
    const converting = () => convert(GAME, { names: namesFrom(content) });
    expect(converting).toThrow(InputError);
    expect(converting).toThrow(message);
  });

  test.each([
    ["{", /names.json: a names file must be JSON/],
    ["{}", /"version": 2/],
    [{ version: 3 }, /versions 1 and 2, not 3/],
    [{ ranges: { "30-20": "function" } }, /"30-20": "function" cannot stand in "ranges"/],
    [{ variable: {} }, /"variable" is not a section/],
    [{ flags: [] }, /"flags" must be an object/],
    [{ variables: { H: "a; b" } }, /"a; b", given for "H" in "variables", is not a name/],
  ])("is refused if it is %j", (content, message) => {
    expect(() => namesFrom(content)).toThrow(message);
  });
});
