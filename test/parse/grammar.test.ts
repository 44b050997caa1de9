import { DIALECT_NAMES } from "../../packages/syntax/src/dialects/names.ts";
import { dialectOf } from "../../packages/syntax/src/dialects/registry.ts";
import type { Formula } from "../../packages/syntax/src/parse/tree.ts";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "./support.ts";

function bracket(formula: Formula, text: string): string {
  if (formula.kind === "unary") return `(${formula.operator} ${bracket(formula.operand, text)})`;
  if (formula.kind !== "binary") return text.slice(formula.start, formula.end);
  return `(${bracket(formula.left, text)} ${formula.operator} ${bracket(formula.right, text)})`;
}

describe("precedence", () => {
  it.each([
    ["altair", "-A^B^C", "(- ((A ^ B) ^ C))"],
    ["altair", "A^-B*C", "((A ^ (- B)) * C)"],
    ["altair", "A+NOT B+C AND D", "((A + (NOT (B + C))) AND D)"],
    ["altair", "A=<B=C OR D", "(((A <= B) = C) OR D)"],
    ["gwbasic", "A+B MOD C\\D*E", "(A + (B MOD (C \\ (D * E))))"],
    ["gwbasic", "A IMP B EQV C XOR D OR E", "(A IMP (B EQV (C XOR (D OR E))))"],
  ] as const)("%s: %s", (dialect, formula, expected) => {
    const text = `X=${formula}`;
    const [statement] = parse(text, dialect).statements;
    expect(statement.kind === "assign" && bracket(statement.value, text)).toBe(expected);
  });
});

describe("statements", () => {
  it("gives each its keyword and its place", () => {
    const text = "A=1: IF A THEN 20 ELSE PRINT A";
    const places = parse(text, "gwbasic").statements.map(({ keyword, start, end }) => [
      keyword,
      text.slice(start, end),
    ]);
    expect(places).toEqual([
      ["LET", "A=1"],
      ["IF", "IF A THEN"],
      ["GOTO", "20"],
      ["ELSE", "ELSE"],
      ["PRINT", "PRINT A"],
    ]);
  });

  it("keeps what precedes a fault, and goes on at the next colon", () => {
    const [print, next] = parse('PRINT "A";(1 THEN:END').statements;
    expect(print).toMatchObject({
      items: [{ kind: "value" }, { kind: "semicolon" }],
      fault: {
        kind: "syntax",
        start: 13,
        end: 17,
        message: 'Expected ")", but found the keyword THEN.',
      },
    });
    expect(next).toMatchObject({ keyword: "END", fault: undefined });
  });

  it("places a missing operand at the end of the line", () => {
    expect(parse("A=1+").statements[0].fault).toMatchObject({
      kind: "missingOperand",
      start: 4,
      end: 4,
    });
  });

  it("blames the furthest token that any form of a command reached", () => {
    const [{ fault }] = parse("LINE (1,2)-(3;4)", "gwbasic").statements;
    expect(fault).toMatchObject({ start: 13, message: 'Expected ",", but found ";".' });
  });

  it("takes ELSE for a name where it is no keyword", () => {
    expect(parse("ELSE=1").statements).toMatchObject([{ kind: "assign", fault: undefined }]);
  });

  it.each([
    ["BEEP", 4, "Expected a value, but found the end of the line."],
    ["A=(1,", 4, 'Expected ")", but found ",".'],
    ['INPUT "N" A', 10, 'Expected ",", but found the name A.'],
    ["THEN 10", 0, "Expected a statement, but found the keyword THEN."],
    ["GOTO 10;", 7, 'Expected the end of the statement, but found ";".'],
  ])("runs nothing of the Pocket Computer's %s", (text, start, message) => {
    expect(parse(text, "pocket").statements).toMatchObject([
      { kind: "broken", jumps: [], fault: { start, message } },
    ]);
  });

  it("splits DATA as READ does", () => {
    expect(parse('DATA 1, A B ,"C,D" ,,"E"F').statements[0]).toMatchObject({
      items: [
        { text: "1" },
        { text: "A B " },
        { text: "C,D", quoted: true },
        { text: "" },
        { faulty: true },
      ],
    });
  });

  it.each(["-".repeat(5000) + "1", "1" + "+1".repeat(5000), "(".repeat(5000)])(
    "refuses a formula too large to walk (%#)",
    (formula) => {
      expect(parse(`A=${formula}`).statements[0].fault?.kind).toBe("outOfMemory");
    },
  );

  it.each(DIALECT_NAMES.map(dialectOf))(
    "places everything within the line, whatever a $name line holds",
    ({ name, tokens }) => {
      const piece = fc.constantFrom(...tokens.keywords, ...'AB1 ,;:()"$#@%.', " ", "10");
      const property = fc.property(fc.array(piece, { minLength: 1, maxLength: 12 }), (pieces) => {
        const text = pieces.join(" ");
        for (const statement of parse(text, name).statements) {
          for (const { start, end } of [
            statement,
            ...statement.jumps,
            statement.fault ?? statement,
          ]) {
            expect(start >= 0 && start <= end && end <= text.length).toBe(true);
          }
        }
      });
      fc.assert(property, { seed: 1978, numRuns: 300 });
    },
  );
});
