import type { Builtin } from "@ungoto/syntax/builtin";
import type { ActionOf } from "../action.ts";
import { isHarmless } from "../effects.ts";
import { reference, type Expression, type Variable } from "../expression.ts";
import { calleeOf, callFlowOf, type CallFlow } from "../graph/calls.ts";
import { append, predecessorsIn, reach } from "../graph/search.ts";
import { addStep, insertBefore, type Loop, type Program, type Step } from "../program.ts";
import { evaluatedBy, mapDeep, mapOperation, assignmentAt, writtenAt } from "../walk.ts";
import { partCount, variablesIn } from "../walk.ts";

/** A FOR with the steps that pairing made for it. */
interface Site {
  opener: Step;
  /** The assignments of the FOR statement, last first. */
  setup: { step: Step; action: ActionOf<"assign"> }[];
  /** Those that advance or test it. */
  own: Step[];
  /** The other steps that can run while it is open, subroutines included. */
  inside: Set<Step>;
  /** What those steps can change. */
  changed: Set<Variable>;
}

/** A limit with more parts than this reads better under a name. */
const SHORT_BOUND = 7;

/** Lets each FOR use its limit and step directly, not through a copy, where they cannot change. */
export function inlineLoopBounds(program: Program): void {
  const flow = callFlowOf(program);
  for (const [, site] of sitesOf(flow)) {
    for (const { step, action } of site.setup) {
      const { target, value } = action;
      if (target.kind !== "variable" || target.variable.role !== "bound") continue;
      if (isSteady(value, site)) inline(step, target.variable, value, site.own);
      else protect(program, flow, target.variable, site);
    }
  }
}

/**
 * For each FOR that has one, a test that can stand before every pass, as in a `for`, although the
 * machine runs the first pass untested.
 */
export function findHeadTests(program: Program): Map<Loop, Expression> {
  const headTests = new Map<Loop, Expression>();
  for (const [loop, site] of sitesOf(callFlowOf(program))) {
    const test = headTest(site);
    if (test) headTests.set(loop, test);
  }
  return headTests;
}

function isSteady(value: Expression, { own, changed }: Site): boolean {
  const stepped = own.flatMap(writtenAt);
  return (
    isHarmless(value) &&
    partCount(value) <= SHORT_BOUND &&
    [...variablesIn(value)].every((read) => !changed.has(read) && !stepped.includes(read))
  );
}

function* sitesOf(flow: CallFlow): Iterable<[Loop, Site]> {
  const predecessors = predecessorsIn(flow.reachable, flow.across);
  const owned = new Map<Loop, Step[]>();
  for (const step of flow.reachable) {
    const { operation } = step;
    if (operation.kind === "act" && operation.advances) append(owned, operation.advances, step);
    if (operation.kind === "branch" && operation.repeats) append(owned, operation.repeats, step);
  }
  for (const opener of flow.reachable) {
    if (opener.operation.kind !== "for") continue;
    const own = owned.get(opener.operation.loop) ?? [];
    const setup: Site["setup"] = [];
    for (let step = opener; predecessors(step).length === 1;) {
      [step] = predecessors(step);
      if (step.origin !== opener.origin || step === opener) break;
      const action = assignmentAt(step);
      if (action) setup.push({ step, action });
    }
    const body = reach(own, (step) => predecessors(step).filter((from) => from !== opener));
    const called = reach(
      [...body].flatMap((step) => calleeOf(step) ?? []),
      (step) => (calleeOf(step) || flow.returning.has(step) ? flow.into(step) : []),
    );
    const inside = new Set([...[...body].filter((step) => !own.includes(step)), ...called]);
    const changed = new Set([...inside].flatMap(writtenAt));
    yield [opener.operation.loop, { opener, setup, own, inside, changed }];
  }
}

function inline(store: Step, bound: Variable, value: Expression, users: Step[]): void {
  const replace = (part: Expression): Expression =>
    part.kind === "variable" && part.variable === bound ? value : part;
  store.operation = { kind: "skip" };
  for (const user of users) {
    user.operation = mapOperation(user.operation, (expression) => mapDeep(expression, replace));
  }
}

/** A loop that a GOSUB in it can open again keeps its bound safe over the call. */
function protect(program: Program, flow: CallFlow, bound: Variable, site: Site): void {
  bound.perCall = false;
  if (!site.inside.has(site.opener)) return;
  for (const step of site.inside) {
    const callee = calleeOf(step);
    if (!callee || !reach([callee], flow.into).has(site.opener)) continue;
    const saved: Variable = { ...bound, name: `${bound.name}Saved`, role: "temporary" };
    saved.perCall = true;
    program.variables.push(saved);
    const copy = (to: Variable, from: Variable): Step["operation"] => ({
      kind: "act",
      action: { kind: "assign", target: reference(to), value: reference(from) },
    });
    step.next = [addStep(program, copy(bound, saved), step.next, step.origin)];
    insertBefore(program, step, copy(saved, bound));
  }
}

/** `FOR I=1 TO N` runs once even when N is 0, as does `for (i = 1; i <= Math.max(1, n); i++)`. */
function headTest(site: Site): Expression | undefined {
  const { opener, setup, own, changed } = site;
  const [test] = own.flatMap(({ operation }) =>
    operation.kind === "branch" ? evaluatedBy(operation) : [],
  );
  if (test?.kind !== "compare" || test.left.kind !== "variable") return undefined;
  const counter = test.left.variable;
  const start = setup.find(({ step }) => writtenAt(step).includes(counter));
  // A body that sets the counter before it reads it has made the start needless, and it is gone.
  if (start && opener.operation.kind === "for" && opener.operation.entered) return test;
  if (!start || changed.has(counter) || !movesEachPass(own)) return undefined;
  const { value } = start.action;
  if (!isSteady(value, site) || !["<=", ">="].includes(test.operator)) return undefined;
  const name = test.operator === "<=" ? "Math.max" : "Math.min";
  const builtin: Builtin = { name, result: "number", effect: "none", fails: false };
  return { ...test, right: { kind: "builtin", builtin, args: [value, test.right] } };
}

/** A rounded sum can leave the counter where it was, and then the widened limit would hold it. */
function movesEachPass(own: Step[]): boolean {
  return own.every(({ operation }) => {
    if (operation.kind !== "act" || operation.action.kind !== "assign") return true;
    const { value } = operation.action;
    return value.kind === "arithmetic" && !value.helper;
  });
}
