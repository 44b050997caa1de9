import {
  assigning,
  mapDeep,
  reference,
  type Expression,
  type Routine,
  type Variable,
} from "@ungoto/lower/ir";
import { rewriteInward, rewriteOwn, type Statement, type StatementOf } from "../tree.ts";
import { calleesOf, mentions } from "./accesses.ts";
import type { Census, User } from "./census.ts";
import { MOST_PARAMETERS } from "./fit-signatures.ts";
import type { Passing } from "./passing.ts";
import { rename } from "./split-locals.ts";

/** How far above a call the store of its argument is looked for. */
const FARTHEST = 6;

/** A statement that calls a function, and the assignment just before it that sets the variable. */
interface Site {
  caller: User;
  call: Statement;
  store: StatementOf<"act"> | undefined;
}

/**
 * A variable that must stay shared is still an argument of a subroutine, if most calls set it first.
 *
 *     x = 5; show();    =>    show(5);
 */
export function passArguments(shared: Passing[], passed: Set<Passing>, census: Census): void {
  const places = new Map<Statement, { list: Statement[]; at: number }>();
  const surveyed = new Set<User>();
  const storeBefore = (caller: User, call: Statement, variable: Variable): Site["store"] => {
    if (surveyed.size < surveyed.add(caller).size) {
      rewriteInward(caller.function.body, (list) =>
        list.forEach((one, at) => places.set(one, { list, at })),
      );
    }
    const { list = [], at = 0 } = places.get(call) ?? {};
    if (call.kind === "loop" || calleesOf(call).length > 1 || mentions(call, variable))
      return undefined;
    const above = list.slice(Math.max(0, at - FARTHEST), at);
    const last = above.findLast(
      (one) => one.kind !== "act" || calleesOf(one).length > 0 || mentions(one, variable),
    );
    const action = last?.kind === "act" ? last.action : undefined;
    const isStore =
      action?.kind === "assign" &&
      action.target.kind === "variable" &&
      action.target.variable === variable;
    return isStore && isSure(call) ? (last as StatementOf<"act">) : undefined;
  };
  const prologues: [Statement[], Statement][] = [];
  for (const plan of shared) {
    for (const routine of plan.takers) {
      const count =
        routine.parameters.length + [...passed].filter(({ takers }) => takers.has(routine)).length;
      if (routine.kind !== "subroutine" || count >= MOST_PARAMETERS || plan.variable.isArray)
        continue;
      if (plan.variable.perCall || census.calls.isRecursive(routine)) continue;
      const sites = census.calls.callersOf(routine).flatMap((each) => {
        const caller = census.users.get(each) as User;
        const calls = caller.calls.get(routine)?.statements ?? [];
        return calls.map((call) => ({
          caller,
          call,
          store: storeBefore(caller, call, plan.variable),
        }));
      });
      const setting = sites.filter(({ store }) => store).length;
      if (setting < 2 || setting < sites.length * 0.6) continue;
      const prologue = pass(plan, census.users.get(routine) as User, sites);
      if (prologue) prologues.push([(census.users.get(routine) as User).function.body, prologue]);
    }
  }
  for (const [body, statement] of prologues.toReversed()) body.unshift(statement);
}

/** Whether the statement is sure to make its call. */
function isSure(call: Statement): boolean {
  return call.kind !== "if" || call.condition.kind !== "logical";
}

/** Gives the statement that must open the subroutine, if others can see the shared variable. */
function pass(plan: Passing, callee: User, sites: Site[]): Statement | undefined {
  const { variable, uses, takers, givers, neededAfter } = plan;
  const { routine, body } = callee.function;
  const parameter: Variable = { ...variable };
  for (const { caller, call, store } of sites) {
    const argument: Variable = store ? { ...variable } : variable;
    if (store?.action.kind === "assign") {
      store.action = {
        ...store.action,
        target: { ...store.action.target, ...reference(argument) },
      };
      (caller.function.locals ??= []).push(argument);
      (caller.function.passed ??= []).push(argument);
    }
    const withArgument = (part: Expression): Expression =>
      part.kind === "routineCall" && part.routine === routine
        ? { ...part, args: [...part.args, reference(argument)] }
        : part;
    rewriteOwn(call, (whole) => mapDeep(whole, withArgument));
  }
  routine.parameters.push(parameter);
  const use = uses.find(({ user }) => user === callee);
  const isHandedOn = [...takers, ...givers].some((other: Routine) => callee.calls.has(other));
  const isSeen = isHandedOn || sites.some(({ call }) => neededAfter.has(call));
  const prologue: Statement = {
    kind: "act",
    action: assigning(variable, reference(parameter)),
    origin: routine.origin,
  };
  if (isHandedOn) return prologue;
  if (!isSeen || !use?.isStore) {
    for (const statement of use?.statements ?? []) rename(statement, variable, parameter);
    return isSeen ? prologue : undefined;
  }
  // `X=INT(X)` can take the argument straight.
  const [first] = use.statements;
  const action = first.kind === "act" && body.includes(first) ? first.action : undefined;
  const isOpening = body.slice(0, body.indexOf(first)).every(({ kind }) => kind === "act");
  if (
    action?.kind !== "assign" ||
    action.target.kind !== "variable" ||
    action.target.variable !== variable ||
    !isOpening
  )
    return prologue;
  const taking = (part: Expression): Expression =>
    part.kind === "variable" && part.variable === variable
      ? { ...part, variable: parameter }
      : part;
  rewriteOwn(first, (whole) => mapDeep(whole, taking));
  return undefined;
}
