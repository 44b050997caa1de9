import type { StructuredProgram } from "@ungoto/structure/tree";
import type { Named } from "../draft.ts";
import type { Section } from "./names-file.ts";
import { routineName } from "./routine-name.ts";
import type { Home, Survey } from "./survey.ts";
import {
  isFromListing,
  userFunctionName,
  userFunctionSpelling,
  variableNamer,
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
  homes: Home<Entry>[];
  defaultName: string;
  /** Of those that want one name, the heaviest gets it. */
  weight: number;
  chosen: { key: string; name: string } | undefined;
}

/** A `for`'s own variable keeps its plain name against any that is mentioned less often than this. */
const COUNTER_WEIGHT = 60;

function variableEntries({ variables, definitions, module }: Survey<Entry>): Entry[] {
  const scalars = new Set<string>();
  for (const { role, isArray, isCell, name } of variables.keys()) {
    if (role === "listing" && (!isArray || isCell)) scalars.add(name);
  }
  const nameOf = variableNamer(scalars);
  const entries: Entry[] = [];
  variables.forEach(({ homes, lines, isCounter }, variable) => {
    const { name, role, isArray, isCell } = variable;
    if (homes.length === 0)
      homes.push({ routine: undefined, scopes: role === "parameter" ? [] : [module] });
    for (const scope of definitions.get(variable) ?? [])
      for (const home of homes) home.scopes.push(scope);
    entries.push({
      thing: variable,
      section: role === "control" ? "flags" : "variables",
      stem: isArray && !isCell && isFromListing(variable) ? `${name}()` : name,
      lines: lines.sort((a, b) => a - b),
      homes,
      defaultName: nameOf(variable),
      weight: isCounter ? COUNTER_WEIGHT : lines.length,
      chosen: undefined,
    });
  });
  return entries;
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
      homes: [{ routine: undefined, scopes: [survey.module] }],
      defaultName: routineName(one, program),
      weight: kind === "main" ? Number.MAX_SAFE_INTEGER : 0,
      chosen: undefined,
    };
  });
  const callees = program.functions.map((callee): Entry => ({
    thing: callee,
    section: "functions",
    stem: userFunctionSpelling(callee),
    lines: [],
    homes: [
      { routine: undefined, scopes: [survey.module, ...(survey.definitions.get(callee) ?? [])] },
    ],
    defaultName: userFunctionName(callee),
    weight: 0,
    chosen: undefined,
  }));
  return [...routines, ...callees];
}

/** Everything that needs a name, in the order of the listing. */
export function listEntries(structured: StructuredProgram, survey: Survey<Entry>): Entry[] {
  const entries = [...variableEntries(survey), ...functionEntries(structured, survey)];
  return entries.sort((a, b) => (a.lines[0] ?? 0) - (b.lines[0] ?? 0));
}
