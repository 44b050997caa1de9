import { append } from "@ungoto/base";
import type { Expression, Variable } from "../ir/expression.ts";
import type { Program } from "../ir/program.ts";
import type { SourceStatement } from "../ir/source.ts";
import { actionOf, evaluatedBy, operandsOf, targetsOf, variableOf } from "../ir/walk.ts";

/** A variable that is set in more places than this is not followed, which keeps the work linear. */
const MOST_SOURCES = 100;

/** One place where a variable is given a value. INPUT's has none that is known. */
export interface Source {
  origin: SourceStatement;
  value?: Expression;
  /** A FOR takes it from `value` to this. */
  limit?: Expression;
}

export interface Site {
  expression: Expression;
  origin: SourceStatement;
}

/** Every call of a builtin or a DEF FN in the listing, operands first. */
export function callsIn({ steps, functions }: Program): Site[] {
  const sites: Site[] = [];
  const add = (expression: Expression, origin: SourceStatement): void => {
    for (const operand of operandsOf(expression)) add(operand, origin);
    if (expression.kind === "builtin" || expression.kind === "userCall")
      sites.push({ expression, origin });
  };
  for (const { operation, origin } of steps) {
    for (const expression of evaluatedBy(operation)) add(expression, origin);
  }
  for (const { body, origin } of functions.flatMap(({ definitions }) => definitions))
    add(body, origin);
  return sites;
}

/** Where values come from, going by the text alone: it serves warnings and hints, and proves nothing. */
export class Sources {
  readonly #byVariable = new Map<Variable, Source[]>();
  /** For each statement, the index of the latest NEXT. */
  readonly #nextBefore: number[];

  constructor(program: Program, sites: Site[]) {
    for (const { operation, origin } of program.steps) {
      const action = actionOf(operation);
      const value = action?.kind === "assign" ? action.value : undefined;
      for (const target of action ? targetsOf(action) : []) {
        append(this.#byVariable, variableOf(target), { origin, value });
      }
      if (operation.kind !== "for" || !operation.loop.advance) continue;
      const { advance, test } = operation.loop;
      const start = this.#byVariable.get(variableOf(advance.target))?.at(-1);
      if (start) start.limit = test.kind === "compare" ? test.right : test;
    }
    for (const { expression: call, origin } of sites) {
      if (call.kind !== "userCall") continue;
      for (const { parameters } of call.callee.definitions) {
        parameters.forEach((one, at) =>
          append(this.#byVariable, one, { origin, value: call.args[at] }),
        );
      }
    }
    let latest = -1;
    this.#nextBefore = program.statements.map(({ keyword, index }) =>
      keyword === "NEXT" ? (latest = index) : latest,
    );
  }

  /** The source earlier in the line, or the FOR whose loop this is in, or else all, a FOR's being unknown. */
  of(variable: Variable, { index, line }: SourceStatement): Source[] {
    const all = this.#byVariable.get(variable) ?? [];
    if (all.length > MOST_SOURCES) return [];
    const last = all.findLast(({ origin }) => origin.index < index);
    const isLatest = last?.limit
      ? this.#nextBefore[index] < last.origin.index
      : last?.origin.line === line;
    return last && isLatest ? [last] : all.map((one) => (one.limit ? { origin: one.origin } : one));
  }
}
