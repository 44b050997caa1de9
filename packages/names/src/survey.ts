import { append } from "@ungoto/base";
import {
  namedIn,
  operandsOf,
  partsOf,
  writtenBy,
  type Definition,
  type Expression,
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
import { newEntry, type Entry } from "./entries.ts";
import { remarksAt } from "./remarks.ts";
import { Scope } from "./scope.ts";
import { stemOf, userFunctionName, userFunctionSpelling, variableNamer } from "./spelling.ts";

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
  readonly definitions = new Map<Entry["thing"], Scope<Entry>[]>();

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
    for (const parameter of routine.parameters) this.declare(parameter, lists[0].outer);
    for (const { list, outer } of lists) {
      for (const statement of list) {
        const scope = statement.kind === "loop" ? new Scope(outer) : outer;
        for (const variable of declaredBy(statement)) {
          const entry = this.declare(variable, scope);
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

  private declare(variable: Variable, scope: Scope<Entry>): Entry {
    const entry = this.sight(variable);
    entry.scopes.push(scope);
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

export interface Surveyed {
  /** The variables and functions, in the order of the listing. */
  entries: Entry[];
  builtins: Set<string>;
  module: Scope<Entry>;
}

export function surveyProgram({ program, functions, shared }: StructuredProgram): Surveyed {
  const survey = new Survey();
  const { module, variables, definitions, builtins } = survey;
  for (const made of functions) survey.scanFunction(made);
  for (const callee of program.functions)
    if (callee.fixed) survey.scanDefinition(callee.definitions[0]);
  for (const { variable, value } of shared) {
    survey.sight(variable, value?.span?.statement);
    if (value) survey.scan([value]);
  }

  const entries = [...variables.values()];
  const nameOf = variableNamer(variables.keys());
  variables.forEach((entry, variable) => {
    entry.plain = nameOf(variable);
    entry.weight ||= entry.lines.length;
    entry.lines.sort((a, b) => a - b);
    if (variable.role !== "parameter" && entry.scopes.length === 0) entry.scopes.push(module);
  });
  for (const { routine } of functions) {
    const { kind, origin } = routine;
    const line = origin.line.number;
    const plain = kind === "main" ? "start" : `${kind === "subroutine" ? "sub" : "line"}${line}`;
    const entry = newEntry(routine, "functions", kind === "main" ? "start" : String(line), plain);
    const remarks = kind === "main" ? [] : remarksAt(origin, program.statements);
    const code =
      remarks.length > 0 ? program.statements.at(remarks[remarks.length - 1].index + 1) : undefined;
    entry.lines = [origin, ...remarks, ...(code ? [code] : [])].map((one) => one.line.number);
    entry.scopes.push(module);
    entries.push(entry);
  }
  for (const callee of program.functions) {
    const entry = newEntry(
      callee,
      "functions",
      userFunctionSpelling(callee),
      userFunctionName(callee),
    );
    entry.scopes.push(module);
    entries.push(entry);
  }
  for (const { thing, scopes } of entries)
    for (const scope of definitions.get(thing) ?? []) scopes.push(scope);
  return {
    entries: entries.sort((a, b) => (a.lines[0] ?? 0) - (b.lines[0] ?? 0)),
    builtins,
    module,
  };
}
