import { isHarmless, reference, variablesIn, zeroOf, type Variable } from "@ungoto/lower/ir";
import {
  bodiesOf,
  forEachStatement,
  type Statement,
  type StatementOf,
  type StructuredProgram,
} from "../tree.ts";
import { accessesOf, accessOfAction, mentions, touches } from "./accesses.ts";
import { isNeededBy } from "./liveness.ts";

/** Declares each of a function's own variables in the smallest scope that holds it. */
export function declareLocals({ functions }: StructuredProgram): void {
  for (const each of functions) {
    if (each.locals) declareIn(each.body, each.locals);
    each.locals = each.neededAfter = undefined;
  }
}

function declareIn(body: Statement[], locals: Variable[]): void {
  /** The variables that each assignment or INPUT is the first to name. */
  const firsts = new Map<StatementOf<"act">, { list: Statement[]; variables: Variable[] }>();
  for (const variable of locals) {
    const loops = loopsHolding(body, variable);
    for (const loop of loops ?? []) loop.init = loop.init && { ...loop.init, declares: true };
    if (loops) continue;
    sinkFirstValue(body, variable);
    const list = scopeOf(body, variable);
    const at = list.findIndex((statement) => mentions(statement, variable));
    if (at < 0) continue;
    const first = list[at];
    const { origin } = first;
    if (needs(list, variable)) {
      // TypeScript cannot see that the paths on which it has no value are never taken.
      const action = {
        kind: "assign",
        target: reference(variable),
        value: zeroOf(variable),
      } as const;
      list.splice(at, 0, { kind: "act", action, origin, declares: "let" });
    } else if (first.kind === "act" && accessOfAction(first.action).replaces.includes(variable)) {
      firsts.set(first, { list, variables: [...(firsts.get(first)?.variables ?? []), variable] });
    } else {
      list.splice(at, 0, { kind: "declare", variable, origin });
    }
  }
  const stores = countStores(body);
  for (const [statement, { list, variables }] of firsts) {
    const { action, origin } = statement;
    if (variables.length === (action.kind === "input" ? action.fields.length : 1)) {
      statement.declares = variables.every((each) => stores.get(each) === 1) ? "const" : "let";
    } else {
      const declarations = variables.map((variable): Statement => ({
        kind: "declare",
        variable,
        origin,
      }));
      list.splice(list.indexOf(statement), 0, ...declarations);
    }
  }
}

/** A power-on value is given just before the variable's first use, not at the top. */
function sinkFirstValue(body: Statement[], variable: Variable): void {
  const [from, to] = body.flatMap((statement, at) => (mentions(statement, variable) ? at : []));
  const first = body[from] as Statement | undefined;
  if (first?.kind !== "act" || first.action.kind !== "assign" || to === undefined) return;
  const { value } = first.action;
  const isZero = !value.span && isHarmless(value) && variablesIn(value).size === 0;
  if (!isZero || variable.isArray || variable.role !== "listing") return;
  body.splice(from, 1);
  body.splice(to - 1, 0, { ...first, origin: body[to - 1].origin });
}

function needs(list: Statement[], variable: Variable): boolean {
  return isNeededBy(list, { variable, atReturn: false });
}

/** The innermost list that holds every use, and needs no value from an earlier pass. */
function scopeOf(body: Statement[], variable: Variable): Statement[] {
  const [user, ...others] = body.filter((statement) => mentions(statement, variable));
  if (!user || others.length > 0) return body;
  if (accessesOf(user).some((access) => touches(access, variable))) return body;
  const lists = bodiesOf(user).filter((list) => list.some((inner) => mentions(inner, variable)));
  return lists.length === 1 && !needs(lists[0], variable) ? scopeOf(lists[0], variable) : body;
}

/** The `for` loops that start the variable, if it is used nowhere outside them. */
function loopsHolding(body: Statement[], variable: Variable): StatementOf<"loop">[] | undefined {
  const loops: StatementOf<"loop">[] = [];
  const isHeld = (statement: Statement): boolean => {
    const start =
      statement.kind === "loop" && statement.init && accessOfAction(statement.init.action);
    if (start && start.replaces.includes(variable) && !start.reads.has(variable)) {
      loops.push(statement);
      return true;
    }
    if (accessesOf(statement).some((access) => touches(access, variable))) return false;
    return bodiesOf(statement).every((inner) => inner.every(isHeld));
  };
  return body.every(isHeld) ? loops : undefined;
}

export function countStores(
  body: Statement[],
  counts = new Map<Variable, number>(),
): Map<Variable, number> {
  forEachStatement(body, (statement) => {
    for (const { replaces } of accessesOf(statement)) {
      for (const variable of replaces) counts.set(variable, (counts.get(variable) ?? 0) + 1);
    }
  });
  return counts;
}
