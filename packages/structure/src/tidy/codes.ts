import { append } from "@ungoto/base";
import {
  assigning,
  constantOf,
  mapOperands,
  operandsOf,
  type Expression,
  type Variable,
  type Word,
} from "@ungoto/lower/ir";
import { wordsFor } from "../blocks/outcomes.ts";
import {
  evaluatedIn,
  forEachStatement,
  rewriteOwn,
  type Statement,
  type StructuredProgram,
} from "../tree.ts";

function codedIn(part: Expression | undefined): Variable | undefined {
  return part?.kind === "variable" && part.variable.codes ? part.variable : undefined;
}

/** The numbers that a statement stores in a variable with codes, or that it chooses among. */
function ownCodes(statement: Statement): [Variable | undefined, Expression[]] {
  if (statement.kind === "switch") {
    return [
      codedIn(statement.value),
      [...statement.arms.flatMap(({ values }) => values), ...(statement.lastValues ?? [])],
    ];
  }
  const action = statement.kind === "act" ? statement.action : undefined;
  return action?.kind === "assign" ? [codedIn(action.target), [action.value]] : [undefined, []];
}

/**
 * RESUME, `RETURN 500` and their like are lowered to numbers that stand for places. Words say more.
 *
 *     resumeAt = -2;    =>    resumeAt = "next";
 */
export function spellCodes({ functions, program }: StructuredProgram): void {
  if (!program.variables.some(({ codes }) => codes)) return;
  const used = new Map<Variable, (number | undefined)[]>();
  const look = (part: Expression): void => {
    const tested =
      part.kind === "compare" && ["=", "<>"].includes(part.operator) && codedIn(part.left);
    const other = codedIn(part);
    if (tested) append(used, tested, constantOf(part.right));
    else if (other) append(used, other, undefined);
    else operandsOf(part).forEach(look);
  };
  for (const { body } of functions) {
    forEachStatement(body, (statement) => {
      const [variable, values] = ownCodes(statement);
      if (variable) for (const value of values) append(used, variable, constantOf(value));
      if (!variable || statement.kind !== "switch") evaluatedIn(statement).forEach(look);
    });
  }
  const spelled = new Map<
    Variable | undefined,
    { variable: Variable; words: Map<number | undefined, Word> }
  >();
  for (const [old, numbers] of used) {
    if (old.type !== "number" || numbers.includes(undefined)) continue;
    const distinct = [...new Set(numbers as number[])];
    const words = wordsFor(distinct.map((code) => old.codes?.get(code) ?? "none"));
    const variable: Variable = { ...old, type: "string", words, codes: undefined };
    spelled.set(old, { variable, words: new Map(distinct.map((code, at) => [code, words[at]])) });
  }
  const wordFor = (old: Variable | undefined, code: Expression): Expression =>
    spelled.get(old)?.words.get(constantOf(code)) ?? code;
  const respell = (part: Expression): Expression => {
    const variable = spelled.get(codedIn(part))?.variable;
    if (variable) return { kind: "variable", variable };
    if (part.kind !== "compare" || !codedIn(part.left)) return mapOperands(part, respell);
    return { ...part, left: respell(part.left), right: wordFor(codedIn(part.left), part.right) };
  };
  for (const { body } of functions) {
    forEachStatement(body, (statement) => {
      const [old] = ownCodes(statement);
      const variable = spelled.get(old)?.variable;
      if (variable && statement.kind === "act" && statement.action.kind === "assign") {
        statement.action = assigning(variable, wordFor(old, statement.action.value));
      } else rewriteOwn(statement, respell);
      if (!variable || statement.kind !== "switch") return;
      for (const arm of statement.arms) arm.values = arm.values.map((code) => wordFor(old, code));
      statement.lastValues &&= statement.lastValues.map((code) => wordFor(old, code));
    });
  }
}
