// Rewrites a random program into what one machine's BASIC can say.
import type { Dialect } from "@ungoto/api";
import { apply, binary, number, variable } from "./formulas.ts";
import { isString, type Formula, type Line, type Statement } from "./language.ts";
import { MACHINES } from "./machines.ts";

/** On the Pocket Computer, A(1) to A(26) are the letters and T has to lie beyond them. */
const FIRST_CELL: Record<string, number> = { A: 1, T: 27, U: 40, V: 60 };

function fitFormula(formula: Formula, dialect: Dialect): Formula {
  const { draw, logic, hasFunctions, hasHandlers, hasStrings, val } = MACHINES[dialect];
  const fit = (part: Formula) => fitFormula(part, dialect);
  if (!hasStrings && (isString(formula) || formula.kind === "stringFunction")) return variable("D");
  switch (formula.kind) {
    case "stringFunction": {
      const name = formula.name === "VAL" && !val ? "LEN" : formula.name;
      return { ...formula, name, operands: formula.operands.map(fit) };
    }
    case "element": {
      const index = fit(formula.index);
      if (dialect === "ecma55")
        return { ...formula, name: formula.name === "A" ? "S" : formula.name, index };
      if (dialect !== "pocket") return { ...formula, index };
      return { ...formula, name: "A", index: binary(index, "+", number(FIRST_CELL[formula.name])) };
    }
    case "binary": {
      const operator = logic ? undefined : { AND: "*", OR: "+" }[formula.operator];
      return binary(fit(formula.left), operator ?? formula.operator, fit(formula.right));
    }
    case "function": {
      const argument = fit(formula.argument);
      if (formula.name === "NOT" && !logic) return binary(argument, "=", number(0));
      return apply(formula.name === "FNA" && !hasFunctions ? "ABS" : formula.name, argument);
    }
    case "errorLine":
    case "errorCode":
      return hasHandlers ? formula : number(0);
    case "draw": {
      const scattered = binary(binary(variable("Z"), "+", variable("I")), "*", number(".37"));
      return draw ? formula : binary(scattered, "-", apply("INT", scattered));
    }
    default:
      return formula;
  }
}

function withFormulas(statement: Statement, dialect: Dialect): Statement {
  const fit = (field: unknown): unknown => {
    if (Array.isArray(field)) return field.map(fit);
    return typeof field === "object" ? fitFormula(field as Formula, dialect) : field;
  };
  const fields = Object.entries(statement).map(([key, field]) => [key, fit(field)]);
  return Object.fromEntries(fields);
}

const FILLER: Statement = { kind: "let", target: variable("C"), value: number(1) };

/** It has no ERROR, and only the plain RESUME. */
function forApplesoft(statement: Statement): Statement {
  if (statement.kind === "error")
    return { kind: "let", target: variable("C"), value: binary(number(1), "/", variable("X")) };
  if (statement.kind !== "resume") return statement;
  return typeof statement.at === "number"
    ? { kind: "goto", line: statement.at }
    : { kind: "resume", at: "retry" };
}

function fitStatement(statement: Statement, dialect: Dialect, isAlone: boolean): Statement[] {
  const { clear, hasFunctions, loops, declares, hasHandlers, hasWhile, countsWhole } =
    MACHINES[dialect];
  const lacks: Partial<Record<Statement["kind"], boolean>> = {
    clear: !clear,
    def: !hasFunctions,
    dim: declares || dialect === "pocket",
    next: loops !== "stack" && !isAlone,
    data: dialect === "pocket",
    restore: dialect === "pocket",
    trap: !hasHandlers,
    untrap: !hasHandlers,
    resume: !hasHandlers,
    error: !hasHandlers,
    mend: dialect !== "applesoft",
    while: !hasWhile,
    wend: !hasWhile,
    key: !MACHINES[dialect].key,
  };
  if (lacks[statement.kind]) return [FILLER];
  if (
    !countsWhole &&
    (statement.kind === "for" || statement.kind === "next") &&
    statement.name === "N%"
  )
    return [{ ...statement, name: "N" }];
  if (dialect === "applesoft") return [forApplesoft(statement)];
  if (dialect !== "pocket") return [statement];
  if (statement.kind === "print") return [{ ...statement, holds: false }];
  if (statement.kind === "read")
    return statement.targets.map((target) => ({ kind: "let", target, value: number(2) }));
  if (statement.kind !== "on") return [statement];
  const offset = binary(number(10), "*", apply("INT", statement.value));
  const value = binary(number(statement.lines[0]), "+", offset);
  return [{ kind: "computed", calls: statement.calls, value }];
}

/** The Pocket Computer's NEXT must name its variable. */
function withNamedNexts(lines: Line[]): Line[] {
  const open: string[] = [];
  return lines.map(({ number, statements }) => ({
    number,
    statements: statements.map((statement) => {
      if (statement.kind === "for") open.push(statement.name);
      if (statement.kind !== "next") return statement;
      const closed = statements[0].kind === "if" ? open.at(-1) : open.pop();
      return { kind: "next", name: statement.name ?? closed ?? "I" };
    }),
  }));
}

export function fitTo(dialect: Dialect, lines: Line[]): Line[] {
  const { hasElse } = MACHINES[dialect];
  const fitted = lines.map(({ number, statements }) => {
    const split = hasElse ? -1 : statements.findIndex(({ kind }) => kind === "else");
    return {
      number,
      statements: (split < 0 ? statements : statements.slice(0, split))
        .flatMap((each) => fitStatement(each, dialect, statements[0].kind !== "if"))
        .map((each) => withFormulas(each, dialect)),
    };
  });
  return dialect === "pocket"
    ? withNamedNexts(fitted).filter(({ number }) => number < 1000)
    : fitted;
}
