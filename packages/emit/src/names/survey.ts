import type { Definition, Expression, Variable } from "@ungoto/flow/expression";
import type { SourceStatement } from "@ungoto/flow/source";
import { writtenBy } from "@ungoto/flow/walk";
import { bodiesOf, type Statement, type StructuredProgram } from "@ungoto/structure/tree";
import { actionsOf, declaredBy, evaluatedIn, partsOf } from "../tree/walk.ts";
import { Scope } from "./scope.ts";

/** Where a variable is declared and mentioned. */
export interface Sighting<Owner> {
  /** Those that declare it. */
  scopes: Scope<Owner>[];
  /** The BASIC lines that mention it, once for each mention. */
  lines: number[];
  isCounter: boolean;
}

export interface Survey<Owner> {
  module: Scope<Owner>;
  variables: Map<Variable, Sighting<Owner>>;
  /** The names of the builtins that the program calls. */
  builtins: Set<string>;
}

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
  return isListed && !target.span && !value.span && partsOf([value]).length === 1;
}

export function surveyProgram<Owner>(structured: StructuredProgram): Survey<Owner> {
  const module = new Scope<Owner>();
  const variables = new Map<Variable, Sighting<Owner>>();
  const builtins = new Set<string>();

  function sight(variable: Variable, origin?: SourceStatement): Sighting<Owner> {
    const sighting = variables.get(variable) ?? { scopes: [], lines: [], isCounter: false };
    variables.set(variable, sighting);
    if (origin) sighting.lines.push(origin.line.number);
    return sighting;
  }

  function scan(expressions: Expression[], origin?: SourceStatement): void {
    for (const part of partsOf(expressions)) {
      const builtin = builtinOf(part);
      if (builtin) builtins.add(builtin);
      if (part.kind === "variable") sight(part.variable, part.span?.statement ?? origin);
      if (part.kind === "element") sight(part.array, part.span?.statement ?? origin);
    }
  }

  function scanDefinition({ parameters, body, origin }: Definition, outer: Scope<Owner>): void {
    const scope = new Scope(outer);
    for (const parameter of parameters) {
      const sighting = sight(parameter, origin);
      if (parameter.role === "parameter") sighting.scopes.push(scope);
    }
    scan([body], origin);
  }

  const lists = structured.functions.map(({ routine, body }) => {
    const scope = new Scope(module);
    for (const parameter of routine.parameters) sight(parameter).scopes.push(scope);
    return { body, scope };
  });
  for (const { body, scope: outer } of lists) {
    for (const statement of body) {
      const scope = statement.kind === "loop" ? new Scope(outer) : outer;
      for (const variable of declaredBy(statement)) {
        sight(variable).scopes.push(scope);
        sight(variable).isCounter ||= statement.kind === "loop";
      }
      const origin = isImplied(statement) ? undefined : statement.origin;
      for (const action of actionsOf(statement)) {
        for (const variable of writtenBy(action)) sight(variable, origin);
        if (action.kind === "define" && !action.callee.fixed) {
          scanDefinition(action.definition, scope);
        }
        if (action.kind !== "input") continue;
        for (const { convert } of action.fields) if (convert) builtins.add(convert.name);
      }
      scan(evaluatedIn(statement), origin);
      for (const inner of bodiesOf(statement)) {
        const isElseIf = statement.kind === "if" && inner.length === 1 && inner[0].kind === "if";
        lists.push({ body: inner, scope: isElseIf ? scope : new Scope(scope) });
      }
    }
  }
  for (const { fixed, definitions } of structured.program.functions) {
    if (fixed) scanDefinition(definitions[0], module);
  }
  for (const { variable, value } of structured.shared) {
    sight(variable).scopes.push(module);
    if (value) scan([value]);
  }
  for (const { scopes } of variables.values()) if (scopes.length === 0) scopes.push(module);
  return { module, variables, builtins };
}
