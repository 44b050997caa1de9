import { append } from "@ungoto/base";
import {
  assigning,
  mapDeep,
  reference,
  type Expression,
  type Routine,
  type Variable,
} from "@ungoto/lower/ir";
import {
  canFallOut,
  forEachStatement,
  replaceIn,
  rewriteInward,
  rewriteOwn,
  statementsIn,
  type Statement,
  type StructuredFunction,
} from "../tree.ts";
import type { User } from "./census.ts";
import type { Passing } from "./passing.ts";

/** Declared parameters keep their order, and come first. So does a declared result. */
function rankOf({ variable: { position } }: Passing): number {
  return position ?? Number.MAX_SAFE_INTEGER;
}

/** Makes the variables parameters and results where the plans say, and mends the calls. */
export function applyPassings(plans: Passing[]): void {
  const added = new Map<Routine, Variable[]>();
  const given = new Map<Routine, Passing[]>();
  const users = new Set<User>();
  for (const plan of plans.toSorted((first, second) => rankOf(first) - rankOf(second))) {
    const { variable, uses, takers, givers } = plan;
    for (const routine of takers) append(added, routine, variable);
    for (const routine of givers) append(given, routine, plan);
    for (const { user, statements } of uses) {
      const calls = [...takers, ...givers].some((callee) => user.calls.has(callee));
      // A giver may change it only in an ending, and then just hands back what it was given.
      if (statements.length === 0 && !calls && !givers.has(user.routine)) continue;
      users.add(user);
      (user.function.passed ??= []).push(variable);
      if (!takers.has(user.routine)) (user.function.locals ??= []).push(variable);
    }
  }
  for (const [routine, variables] of added) routine.parameters.push(...variables);
  for (const [routine, results] of given) {
    routine.results = results.map(({ variable }) => variable);
    routine.result = results.length > 1 ? "opaque" : routine.results[0].type;
    if (results.length === 1) routine.words = routine.results[0].words;
  }
  const withArguments = (part: Expression): Expression => {
    const more = part.kind === "routineCall" && added.get(part.routine);
    return more ? { ...part, args: [...part.args, ...more.map(reference)] } : part;
  };
  for (const { function: made, calls } of users) {
    const receipts = new Map<Statement, Statement[]>();
    for (const statement of new Set([...calls.values()].flatMap(({ statements }) => statements))) {
      rewriteOwn(statement, (whole) => mapDeep(whole, withArguments));
      const stores = receiving(statement, given, made);
      if (stores) receipts.set(statement, stores);
    }
    if (receipts.size > 0)
      rewriteInward(made.body, (list) => replaceIn(list, (one) => receipts.get(one)));
    if (given.has(made.routine)) returnResults(made);
  }
}

/** The statements that make a call and store those of its results that are needed. */
function receiving(
  statement: Statement,
  given: Map<Routine, Passing[]>,
  caller: StructuredFunction,
): Statement[] | undefined {
  const call =
    statement.kind === "act" && statement.action.kind === "evaluate" && statement.action.expression;
  if (!call || call.kind !== "routineCall") return undefined;
  const { routine } = call;
  const results = given.get(routine) ?? [];
  if (!results.some(({ neededAfter }) => neededAfter.has(statement))) return undefined;
  const store = (variable: Variable, value: Expression): Statement => ({
    kind: "act",
    action: assigning(variable, value),
    origin: statement.origin,
  });
  if (results.length === 1) return [store(results[0].variable, call)];
  const record: Variable = { name: "result", type: "opaque", isArray: false, role: "temporary" };
  (caller.locals ??= []).push(record);
  const fields = results.flatMap(({ variable, neededAfter }, index) => {
    const use = { form: "field", routine, index } as const;
    const field: Expression = {
      kind: "object",
      use,
      args: [reference(record)],
      type: variable.type,
    };
    return neededAfter.has(statement) ? store(variable, field) : [];
  });
  return [store(record, call), ...fields];
}

function returnResults({ routine, body }: StructuredFunction): void {
  const args = (routine.results as Variable[]).map(reference);
  const value: Expression =
    args.length > 1
      ? { kind: "object", use: { form: "record", routine }, args, type: "opaque" }
      : args[0];
  forEachStatement(body, (statement) => {
    if (statement.kind === "return") statement.value ??= value;
  });
  const origin = statementsIn(body).at(-1)?.origin ?? routine.origin;
  if (canFallOut(body)) body.push({ kind: "return", value, origin });
}
