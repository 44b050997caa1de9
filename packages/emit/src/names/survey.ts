import { append } from "@ungoto/base";
import {
  operandsOf,
  writtenBy,
  type Definition,
  type Expression,
  type Routine,
  type SourceStatement,
  type UserFunction,
  type Variable,
} from "@ungoto/lower/ir";
import {
  actionsOf,
  bodiesOf,
  evaluatedIn,
  type Statement,
  type StructuredProgram,
} from "@ungoto/structure/tree";
import { declaredBy, namedIn, partsOf } from "../tree/walk.ts";
import { Scope } from "./scope.ts";

/** The blocks that declare a thing in one function, or outside all. */
export interface Home<Owner> {
  routine: Routine | undefined;
  scopes: Scope<Owner>[];
}

/** Where a variable is declared and mentioned. */
export interface Sighting<Owner> {
  /** None if it is at module level. */
  homes: Home<Owner>[];
  /** The BASIC lines that mention it, once for each mention. */
  lines: number[];
  isCounter: boolean;
}

export interface Survey<Owner> {
  module: Scope<Owner>;
  variables: Map<Variable, Sighting<Owner>>;
  /**
   * For each thing, the DEF FN bodies that name it or have it as a parameter. These scopes stand
   * alone, so that a parameter may hide what its body has no use for, as it does in BASIC.
   */
  definitions: Map<Variable | UserFunction, Scope<Owner>[]>;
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
  return isListed && !target.span && !value.span && operandsOf(value).length === 0;
}

export function surveyProgram<Owner>(structured: StructuredProgram): Survey<Owner> {
  const survey: Survey<Owner> = {
    module: new Scope(),
    variables: new Map(),
    definitions: new Map(),
    builtins: new Set(),
  };

  function sight(variable: Variable, origin?: SourceStatement): Sighting<Owner> {
    let sighting = survey.variables.get(variable);
    if (!sighting)
      survey.variables.set(variable, (sighting = { homes: [], lines: [], isCounter: false }));
    if (origin) sighting.lines.push(origin.line.number);
    return sighting;
  }

  function declare(variable: Variable, routine: Routine, scope: Scope<Owner>): Sighting<Owner> {
    const sighting = sight(variable);
    const home = sighting.homes.at(-1);
    if (home?.routine === routine) home.scopes.push(scope);
    else sighting.homes.push({ routine, scopes: [scope] });
    return sighting;
  }

  /** Goes level by level. Of things alike in all else, the first seen gets the plainer name. */
  function scan(expressions: readonly Expression[], origin?: SourceStatement): void {
    const parts = expressions.slice();
    for (const part of parts) {
      for (const operand of operandsOf(part)) parts.push(operand);
      const builtin = builtinOf(part);
      if (builtin) survey.builtins.add(builtin);
      if (part.kind === "variable") sight(part.variable, part.span?.statement ?? origin);
      if (part.kind === "element") sight(part.array, part.span?.statement ?? origin);
    }
  }

  function scanDefinition({ parameters, body, origin }: Definition): void {
    const scope = new Scope<Owner>();
    const callees = partsOf([body]).flatMap((part) =>
      part.kind === "userCall" ? part.callee : [],
    );
    for (const thing of new Set([...parameters, ...namedIn([body]), ...callees])) {
      append(survey.definitions, thing, scope);
    }
    for (const parameter of parameters) sight(parameter, origin);
    scan([body], origin);
  }

  function scanStatement(statement: Statement): void {
    const origin = isImplied(statement) ? undefined : statement.origin;
    for (const action of actionsOf(statement)) {
      for (const variable of writtenBy(action)) sight(variable, origin);
      if (action.kind === "define" && !action.callee.fixed) scanDefinition(action.definition);
      if (action.kind !== "input") continue;
      for (const { convert } of action.fields) if (convert) survey.builtins.add(convert.name);
    }
    scan(evaluatedIn(statement), origin);
  }

  for (const { routine, body } of structured.functions) {
    const lists = [{ list: body, outer: new Scope(survey.module) }];
    for (const parameter of routine.parameters) declare(parameter, routine, lists[0].outer);
    for (const { list, outer } of lists) {
      for (const statement of list) {
        const scope = statement.kind === "loop" ? new Scope(outer) : outer;
        for (const variable of declaredBy(statement)) {
          const sighting = declare(variable, routine, scope);
          sighting.isCounter ||= statement.kind === "loop";
        }
        scanStatement(statement);
        for (const inner of bodiesOf(statement)) {
          const isElseIf = statement.kind === "if" && inner.length === 1 && inner[0].kind === "if";
          lists.push({ list: inner, outer: isElseIf ? scope : new Scope(scope) });
        }
      }
    }
  }
  for (const { fixed, definitions } of structured.program.functions) {
    if (fixed) scanDefinition(definitions[0]);
  }
  for (const { variable, value } of structured.shared) {
    sight(variable);
    if (value) scan([value]);
  }
  return survey;
}
