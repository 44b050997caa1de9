import type { Routine } from "@ungoto/lower/ir";
import type { StructuredProgram } from "@ungoto/structure/tree";
import type { Named } from "../draft.ts";
import type { Section } from "./names-file.ts";
import { routineName } from "./routine-name.ts";
import type { Scope } from "./scope.ts";
import type { Survey } from "./survey.ts";
import {
  isFromListing,
  userFunctionName,
  userFunctionSpelling,
  variableName,
} from "./variable-name.ts";

/** One thing that needs a name. */
export interface Entry {
  thing: Named;
  section: Section;
  /** Its key in a names file, less the `@line` that tells it from others with the same one. */
  stem: string;
  /** The BASIC lines that mention it, in order. */
  lines: number[];
  /** Where it is declared. In each function that declares it, it can have a different name. */
  homes: { routine?: Routine; scopes: Scope<Entry>[] }[];
  defaultName: string;
  /** Of those that want one name, the heaviest gets it. */
  weight: number;
  chosen?: { key: string; name: string };
}

/** A `for`'s own variable keeps its plain name against any that is mentioned less often than this. */
const COUNTER_WEIGHT = 60;

function variableEntries({ variables, definitions, module }: Survey<Entry>): Entry[] {
  const listed = [...variables.keys()].filter(({ role }) => role === "listing");
  const scalars = new Set(
    listed.filter(({ isArray, isCell }) => !isArray || isCell).map(({ name }) => name),
  );
  return [...variables].map(([variable, { scopes, lines, isCounter }]) => {
    const inDefinitions = definitions.get(variable) ?? [];
    const homes: Entry["homes"] = [...scopes].map(([routine, own]) => ({
      routine,
      scopes: [...own, ...inDefinitions],
    }));
    if (homes.length === 0) {
      homes.push({
        scopes: variable.role === "parameter" ? inDefinitions : [module, ...inDefinitions],
      });
    }
    return {
      thing: variable,
      section: variable.role === "control" ? "flags" : "variables",
      stem:
        variable.name +
        (variable.isArray && !variable.isCell && isFromListing(variable) ? "()" : ""),
      lines: lines.sort((a, b) => a - b),
      homes,
      defaultName: variableName(variable, scalars),
      weight: isCounter ? COUNTER_WEIGHT : lines.length,
    };
  });
}

function functionEntries(structured: StructuredProgram, survey: Survey<Entry>): Entry[] {
  const { program, functions } = structured;
  const routines = functions.map((one): Entry => {
    const { kind, origin } = one.routine;
    return {
      thing: one.routine,
      section: "functions",
      stem: kind === "main" ? "start" : String(origin.line.number),
      lines: [origin.line.number],
      homes: [{ scopes: [survey.module] }],
      defaultName: routineName(one, program),
      weight: kind === "main" ? Number.MAX_SAFE_INTEGER : 0,
    };
  });
  const callees = program.functions.map((callee): Entry => ({
    thing: callee,
    section: "functions",
    stem: userFunctionSpelling(callee),
    lines: [],
    homes: [{ scopes: [survey.module, ...(survey.definitions.get(callee) ?? [])] }],
    defaultName: userFunctionName(callee),
    weight: 0,
  }));
  return [...routines, ...callees];
}

/** Everything that needs a name, in the order of the listing. */
export function listEntries(structured: StructuredProgram, survey: Survey<Entry>): Entry[] {
  const entries = [...variableEntries(survey), ...functionEntries(structured, survey)];
  return entries.sort((a, b) => (a.lines[0] ?? 0) - (b.lines[0] ?? 0));
}
