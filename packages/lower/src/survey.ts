import type { Dialect } from "@ungoto/syntax/dialects/dialect";
import { labelsOf } from "@ungoto/syntax/parse/pocket/labels";
import type { Formula, ParsedLine, Token } from "@ungoto/syntax/parse/tree";
import { fieldStem, specialOf, targetsOf } from "./command-parts.ts";
import { DefinedTypes, type Typing } from "./defined-types.ts";
import { findForms, type FunctionForm } from "./function-forms.ts";
import type { DataLine } from "./ir/program.ts";
import type { Entry, Layout } from "./layout.ts";
import { pairInText, type LoopPairs } from "./loop-pairs.ts";
import { findKeys } from "./pocket/keys.ts";
import { findTraced } from "./tracing.ts";
import { typedNamesOf } from "./typings.ts";

/** What must be known of the whole listing before any one statement can be lowered. */
export interface Survey {
  types: DefinedTypes;
  /** For the statements whose names can be typed in more than one way. */
  typings: Map<Entry, Typing[]>;
  traced: Set<Entry>;
  loops: LoopPairs;
  data: DataLine[];
  functions: Map<string, FunctionForm[]>;
  /** The names that some DEF FN reads other than as its own parameter. */
  freeInFunctions: Set<string>;
  /** Whether there is an ON ERROR, after which a failed statement's half-done work can be seen. */
  hasHandler: boolean;
  /** The stems of the strings that FIELD names; an array's ends in `(`. */
  fielded: Set<string>;
  /** The stems of the names that must exist already: those in VARPTR, or second in a SWAP. */
  sought: Set<string>;
  /** How many lines the LISTs that are lowered so far show. */
  listed: number;
  /** How many statements at the start run only once, and before any READ. */
  opening: number;
  /** The line of each quoted label. */
  labels: Map<string, number>;
  /** The statement at which each key starts the program. */
  keys: Map<string, number>;
}

export function surveyListing(
  lines: ParsedLine[],
  layout: Layout,
  dialect: Dialect,
  firstLine = lines[0].line.number,
): Survey {
  const start = layout.lineStarts.get(firstLine) ?? 0;
  // A dialect with procedures has types of its own, which follow the text.
  const types = new DefinedTypes(
    dialect.hasProcedures ? { ...layout, entries: [] } : layout,
    start,
  );
  const loops = pairInText(dialect.loops.pairedInText ? layout.entries : [], types);
  const labels = labelsOf(lines);
  const typings = new Map<Entry, Typing[]>();
  const survey: Survey = {
    types,
    typings,
    traced: findTraced(layout, start),
    loops,
    data: [],
    functions: findForms(layout, types, typings),
    freeInFunctions: new Set(),
    hasHandler: layout.entries.some(({ statement }) => statement.kind === "onError"),
    fielded: new Set(),
    sought: new Set(lines.flatMap(({ tokens }) => stemsInVarptr(tokens, dialect))),
    listed: 0,
    opening: openingOf(layout),
    labels,
    keys: findKeys(labels, layout),
  };
  for (const entry of layout.entries) {
    const { statement, source } = entry;
    if (statement.kind === "data" && !statement.isClause && statement.items.length > 0) {
      survey.data.push({ origin: source, items: statement.items });
    }
    if (statement.kind === "command" && specialOf(statement) === "field") {
      for (const target of targetsOf(statement)) survey.fielded.add(fieldStem(target));
    }
    if (statement.kind === "command" && specialOf(statement) === "swap")
      survey.sought.add(targetsOf(statement)[1].name.stem);
    if (types.isUsed) {
      const ways = types.typingsOf(typedNamesOf(entry, dialect.loops.pairedInText), [entry]);
      if (ways.length > 1 && !typings.has(entry)) typings.set(entry, ways);
    }
    if (statement.kind !== "define") continue;
    const { parameters, body } = statement;
    for (const stem of body ? variablesIn(body) : []) {
      if (!parameters.some((parameter) => parameter.stem === stem))
        survey.freeInFunctions.add(stem);
    }
  }
  return survey;
}

function stemsInVarptr(tokens: Token[], { tokens: rules }: Dialect): string[] {
  return tokens
    .filter((_, at) => tokens[at - 2]?.text === "VARPTR")
    .map(({ text }) => text.replace(/[$%!#]$/, "").slice(0, rules.significantLetters));
}

function openingOf({ entries, lineStarts }: Layout): number {
  let opening = entries.length;
  for (const { statement, source } of entries) {
    const { keyword, kind, jumps } = statement;
    if (keyword === "READ" || kind === "for" || kind === "while" || jumps.length > 0) {
      opening = Math.min(opening, source.index);
    }
    for (const { line } of jumps) opening = Math.min(opening, lineStarts.get(line) ?? opening);
  }
  return opening;
}

function variablesIn(formula: Formula): string[] {
  switch (formula.kind) {
    case "number":
    case "string":
      return [];
    case "reference":
      return formula.subscripts?.flatMap(variablesIn) ?? [formula.name.stem];
    case "unary":
      return variablesIn(formula.operand);
    case "binary":
      return [formula.left, formula.right].flatMap(variablesIn);
    case "call":
    case "userCall":
      return formula.args.flatMap(variablesIn);
  }
}
