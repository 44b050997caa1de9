import { append } from "@ungoto/base";
import {
  namedIn,
  operandsOf,
  partsOf,
  writtenBy,
  type Definition,
  type Expression,
  type Routine,
  type SourceStatement,
  type Variable,
} from "@ungoto/lower/ir";
import {
  actionsOf,
  bodiesOf,
  declaredBy,
  evaluatedIn,
  type Statement,
  type StructuredFunction,
  type StructuredProgram,
} from "@ungoto/structure/tree";
import type { Named } from "../draft.ts";
import { newEntry, type Entry } from "./entries.ts";
import { routineName } from "./routine-name.ts";
import { Scope } from "./scope.ts";
import { stemOf, userFunctionName, userFunctionSpelling, variableNamer } from "./variable-name.ts";

/** A `for`'s own variable keeps its plain name against any that is mentioned less often than this. */
const COUNTER_WEIGHT = 60;

function builtinOf(part: Expression): string | undefined {
  if (part.kind === "builtin") return part.builtin.name;
  if (part.kind === "arithmetic") return part.helper?.name;
  return part.kind === "number" ? part.reader?.name : undefined;
}

/** Whether it gives a variable the value that it has at power-on or after CLEAR. */
function isImplied(statement: Statement): boolean {
  if (statement.kind !== "act" || statement.action.kind !== "assign") return false;
  const { target, value } = statement.action;
  const isListed = target.kind === "variable" && target.variable.role === "listing";
  return isListed && !target.span && !value.span && operandsOf(value).length === 0;
}

/** Finds where each variable is declared and mentioned, and which builtins are called. */
class Survey {
  readonly module = new Scope<Entry>();
  readonly variables = new Map<Variable, Entry>();
  readonly builtins = new Set<string>();
  /**
   * For each thing, the DEF FN bodies that name it or have it as a parameter. These scopes stand
   * alone, so that a parameter may hide what its body has no use for, as it does in BASIC.
   */
  readonly definitions = new Map<Named, Scope<Entry>[]>();

  sight(variable: Variable, origin?: SourceStatement): Entry {
    let entry = this.variables.get(variable);
    if (!entry) {
      entry = newEntry(
        variable,
        variable.role === "control" ? "flags" : "variables",
        stemOf(variable),
      );
      this.variables.set(variable, entry);
    }
    if (origin) entry.lines.push(origin.line.number);
    return entry;
  }

  /** Goes level by level. Of things alike in all else, the first seen gets the plainer name. */
  scan(expressions: readonly Expression[], origin?: SourceStatement): void {
    const parts = expressions.slice();
    for (const part of parts) {
      for (const operand of operandsOf(part)) parts.push(operand);
      const builtin = builtinOf(part);
      if (builtin) this.builtins.add(builtin);
      if (part.kind === "variable") this.sight(part.variable, part.span?.statement ?? origin);
      if (part.kind === "element") this.sight(part.array, part.span?.statement ?? origin);
    }
  }

  scanDefinition({ parameters, body, origin }: Definition): void {
    const scope = new Scope<Entry>();
    const callees = partsOf([body]).flatMap((one) => (one.kind === "userCall" ? one.callee : []));
    for (const thing of new Set([...parameters, ...namedIn([body]), ...callees])) {
      append(this.definitions, thing, scope);
    }
    for (const parameter of parameters) this.sight(parameter, origin);
    this.scan([body], origin);
  }

  scanFunction({ routine, body }: StructuredFunction): void {
    const lists = [{ list: body, outer: new Scope(this.module) }];
    for (const parameter of routine.parameters) this.declare(parameter, routine, lists[0].outer);
    for (const { list, outer } of lists) {
      for (const statement of list) {
        const scope = statement.kind === "loop" ? new Scope(outer) : outer;
        for (const variable of declaredBy(statement)) {
          const entry = this.declare(variable, routine, scope);
          if (statement.kind === "loop") entry.weight = COUNTER_WEIGHT;
        }
        this.scanStatement(statement);
        for (const inner of bodiesOf(statement)) {
          const isElseIf = statement.kind === "if" && inner.length === 1 && inner[0].kind === "if";
          lists.push({ list: inner, outer: isElseIf ? scope : new Scope(scope) });
        }
      }
    }
  }

  private declare(variable: Variable, routine: Routine, scope: Scope<Entry>): Entry {
    const entry = this.sight(variable);
    const home = entry.homes.at(-1);
    if (home?.routine === routine) home.scopes.push(scope);
    else entry.homes.push({ routine, scopes: [scope] });
    return entry;
  }

  private scanStatement(statement: Statement): void {
    const origin = isImplied(statement) ? undefined : statement.origin;
    for (const action of actionsOf(statement)) {
      for (const variable of writtenBy(action)) this.sight(variable, origin);
      if (action.kind === "define" && !action.callee.fixed) this.scanDefinition(action.definition);
      if (action.kind !== "input") continue;
      for (const { convert } of action.fields) if (convert) this.builtins.add(convert.name);
    }
    this.scan(evaluatedIn(statement), origin);
  }
}

/** Everything that needs a name, in the order of the listing, and the builtins' names. */
export function surveyProgram(structured: StructuredProgram): {
  entries: Entry[];
  builtins: Set<string>;
} {
  const { program, functions, shared } = structured;
  const survey = new Survey();
  const { module, variables, definitions, builtins } = survey;
  for (const made of functions) survey.scanFunction(made);
  for (const callee of program.functions)
    if (callee.fixed) survey.scanDefinition(callee.definitions[0]);
  for (const { variable, value } of shared) {
    survey.sight(variable);
    if (value) survey.scan([value]);
  }

  const entries = [...variables.values()];
  const nameOf = variableNamer(variables.keys());
  variables.forEach((entry, variable) => {
    entry.defaultName = nameOf(variable);
    entry.weight ||= entry.lines.length;
    if (variable.role === "parameter" && entry.homes.length === 0)
      entry.homes.push({ routine: undefined, scopes: [] });
  });
  for (const made of functions) {
    const { kind, origin } = made.routine;
    const stem = kind === "main" ? "start" : String(origin.line.number);
    const entry = newEntry(made.routine, "functions", stem, routineName(made, program));
    entry.lines.push(origin.line.number);
    if (kind === "main") entry.weight = Number.MAX_SAFE_INTEGER;
    entries.push(entry);
  }
  for (const callee of program.functions) {
    entries.push(
      newEntry(callee, "functions", userFunctionSpelling(callee), userFunctionName(callee)),
    );
  }
  for (const { thing, homes, lines } of entries) {
    lines.sort((a, b) => a - b);
    if (homes.length === 0) homes.push({ routine: undefined, scopes: [module] });
    for (const scope of definitions.get(thing) ?? [])
      for (const home of homes) home.scopes.push(scope);
  }
  return { entries: entries.sort((a, b) => (a.lines[0] ?? 0) - (b.lines[0] ?? 0)), builtins };
}
