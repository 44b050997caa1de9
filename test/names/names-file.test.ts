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

describe("default names", () => {
  test("keep a scalar, a string and their arrays apart", () => {
    const code = emit("10 INPUT V,V$,V(1),V$(1),W(1),DO:PRINT V;V$;V(1);V$(1);W(1);DO");
    expect(code).toContain("println(v, vText, vArray.get(1), vTexts.get(1), w.get(1), doValue);");
  });

  test("let the parameter of a DEF FN share a variable's name", () => {
    const code = emit("10 DEF FNA(X)=X*2:INPUT X:PRINT FNA(X)");
    expect(code).toMatch(/const x = .*function fnA\(x: number\)/s);
  });

  test.each([
    ["*** SUBROUTINE TO PRINT THE BOARD ***", "printBoard"],
    ["FIND AN EMPTY PLACE IN THE GALAXY FOR SEVERAL THINGS", "findEmptyPlace"],
    ["--- SCORE, IN S", "score"],
    ["PRINT", "printAt100"],
    ["CLEAR 600", "sub100"],
    ["--------", "sub100"],
  ])("take a function's from REM %s", (remark, name) => {
    const code = emit(`10 GOSUB 100:GOSUB 100:END\n100 REM ${remark}\n110 PRINT 1:RETURN`);
    expect(code).toContain(`function ${name}(`);
  });
});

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
    expect(functions).toEqual({ 100: "sub100", start: "start" });
    expect(convert(GAME, { names: namesFrom(starterNames) })).toMatchObject({
      code,
      diagnostics: [],
    });
  });

  test("survives a patch that moves a variable's first mention", () => {
    const names = namesFrom({ variables: { "X@30": "roll" } });
    const patch = "25 X=RND(1)\n30 PRINT X;X:GOSUB 100";
    expect(emit(GAME, { names, patch })).toContain("println(roll, roll)");
  });

  test("makes a default name give way", () => {
    const code = emit(GAME, { names: namesFrom({ variables: { H: "v" } }) });
    expect(code).toContain("[v, vAt10] = ");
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
    ["{}", /"version": 1/],
    [{ version: 2 }, /version 1, not 2/],
    [{ variable: {} }, /"variable" is not a section/],
    [{ flags: [] }, /"flags" must be an object/],
    [{ variables: { H: "a; b" } }, /"a; b", given for "H" in "variables", is not a name/],
  ])("is refused if it is %j", (content, message) => {
    expect(() => namesFrom(content)).toThrow(message);
  });
});
