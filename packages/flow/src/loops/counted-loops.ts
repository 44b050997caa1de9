import { append, cyclesIn, predecessorsIn, reach } from "@ungoto/base";
import {
  addStep,
  assignmentAt,
  calleeOf,
  callFlowOf,
  constantOf,
  evaluatedBy,
  insertBefore,
  isHarmless,
  mapDeep,
  mapOperation,
  partCount,
  reference,
  variablesIn,
  writtenAt,
  type ActionOf,
  type CallFlow,
  type Expression,
  type Loop,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import type { Builtin } from "@ungoto/syntax/builtin";

/** A FOR with the steps that pairing made for it. */
interface Site {
  opener: Step;
  /** The assignments of the FOR statement, last first. */
  setup: { step: Step; action: ActionOf<"assign"> }[];
  /** Those that advance or test it. */
  own: Step[];
  /** Whether the other steps that can run while it is open, subroutines included, can change it. */
  canChange(variable: Variable): boolean;
  /** The GOSUBs that can open it again while it is open. */
  reentries(): Step[];
}

/** Each level of a nest searches all those inside it. Past this, a body may do anything. */
const VISITS_PER_STEP = 2;
const SPARE_VISITS = 400_000;

/** A limit with more parts than this reads better under a name. */
const SHORT_BOUND = 7;

/** Lets each FOR use its limit and step directly, not through a copy, where they cannot change. */
export function inlineLoopBounds(program: Program): void {
  const atRisk = new Map<Step, Variable[]>();
  for (const [{ bounds }, site] of sitesOf(callFlowOf(program))) {
    for (const bound of bounds) {
      const at = site.setup.findIndex(({ step }) => writtenAt(step).includes(bound));
      const later = site.setup.slice(0, at).map(({ step }) => step);
      if (at >= 0 && isSteady(site.setup[at].action.value, site, later)) {
        inline(site.setup[at].step, bound, site.setup[at].action.value, site.own);
        continue;
      }
      bound.perCall = false;
      for (const call of site.reentries()) append(atRisk, call, bound);
    }
  }
  for (const [call, bounds] of atRisk) protect(program, call, bounds);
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

/** `later` are the FOR's own stores that follow the working out of the value. */
function isSteady(value: Expression, { own, canChange }: Site, later: Step[] = []): boolean {
  const stepped = [...own, ...later].flatMap(writtenAt);
  return (
    isHarmless(value) &&
    partCount(value) <= SHORT_BOUND &&
    [...variablesIn(value)].every((read) => !canChange(read) && !stepped.includes(read))
  );
}

function* sitesOf(flow: CallFlow): Iterable<[Loop, Site]> {
  const predecessors = predecessorsIn(flow.reachable, flow.across);
  const owned = new Map<Loop, Step[]>();
  for (const step of flow.reachable) {
    const { operation } = step;
    if (operation.kind === "act" && operation.advances) append(owned, operation.advances, step);
    if (operation.kind === "attempt" && operation.guards) append(owned, operation.guards, step);
    if (operation.kind === "branch" && operation.repeats) append(owned, operation.repeats, step);
  }
  const rings = once(() => ringsOf(flow));
  const anyBefore = once(() => predecessorsIn(flow.reachable, flow.into));
  let budget = flow.reachable.size * VISITS_PER_STEP + SPARE_VISITS;
  for (const opener of flow.reachable) {
    if (opener.operation.kind !== "for") continue;
    const { loop } = opener.operation;
    const own = owned.get(loop) ?? [];
    const setup: Site["setup"] = [];
    // RESUME leads back to the first step, which in a subroutine may have no other predecessor.
    const passed = new Set([opener]);
    for (let step = opener; predecessors(step).length === 1;) {
      [step] = predecessors(step);
      if (step.origin !== opener.origin || passed.has(step)) break;
      passed.add(step);
      const action = assignmentAt(step);
      if (action) setup.push({ step, action });
    }
    const inside = once(() => {
      if (budget < 0) return undefined;
      const before = loop.isStrayedInto ? anyBefore() : predecessors;
      const body = reach(own, (step) => before(step).filter((from) => from !== opener));
      const called = reach(
        [...body].flatMap((step) => calleeOf(step) ?? []),
        (step) => (calleeOf(step) || flow.returning.has(step) ? flow.into(step) : []),
      );
      budget -= body.size + called.size;
      return new Set([...[...body].filter((step) => !own.includes(step)), ...called]);
    });
    const changed = once(() => inside() && new Set([...(inside() ?? [])].flatMap(writtenAt)));
    const reentries = (): Step[] =>
      inside()?.has(opener) === false
        ? []
        : (rings().get(opener) ?? []).filter((call) => inside()?.has(call) ?? true);
    const canChange = (variable: Variable): boolean => changed()?.has(variable) ?? true;
    yield [loop, { opener, setup, own, canChange, reentries }];
  }
}

function once<Result>(make: () => Result): () => Result {
  let made: [Result] | undefined;
  return () => (made ??= [make()])[0];
}

/** For each step, the GOSUBs that it leads to and whose subroutines lead back to it. */
function ringsOf(flow: CallFlow): Map<Step, Step[]> {
  const rings = new Map<Step, Step[]>();
  for (const ring of cyclesIn(flow.reachable, flow.into)) {
    const calls = [...ring].filter((step) => ring.has(calleeOf(step) as Step));
    for (const step of ring) rings.set(step, calls);
  }
  return rings;
}

function inline(store: Step, bound: Variable, value: Expression, users: Step[]): void {
  const replace = (part: Expression): Expression =>
    part.kind === "variable" && part.variable === bound ? value : part;
  store.operation = { kind: "skip" };
  // What follows a failed test may read the limit too.
  const exits = users.flatMap(({ operation, next }) =>
    operation.kind === "branch" ? next[1] : [],
  );
  for (const user of [...users, ...exits]) {
    user.operation = mapOperation(user.operation, (expression) => mapDeep(expression, replace));
  }
}

/** A loop that a GOSUB in it can open again keeps its bounds safe over the call. */
function protect(program: Program, call: Step, bounds: Variable[]): void {
  const copy = (to: Variable, from: Variable): Step["operation"] => ({
    kind: "act",
    action: { kind: "assign", target: reference(to), value: reference(from) },
  });
  let step = call;
  for (const bound of bounds) {
    const saved: Variable = { ...bound, name: `${bound.name}Saved`, role: "temporary" };
    saved.perCall = true;
    program.variables.push(saved);
    step.next = [addStep(program, copy(bound, saved), step.next, step.origin)];
    step = insertBefore(program, step, copy(saved, bound));
  }
}

/** `FOR I=1 TO N` runs once even when N is 0, as does `for (i = 1; i <= Math.max(1, n); i++)`. */
function headTest(site: Site): Expression | undefined {
  const { opener, setup, own, canChange } = site;
  const [test] = own.flatMap(({ operation }) =>
    operation.kind === "branch" ? evaluatedBy(operation) : [],
  );
  if (test?.kind !== "compare" || test.left.kind !== "variable") return undefined;
  const counter = test.left.variable;
  const start = setup.find(({ step }) => writtenAt(step).includes(counter));
  // A body that sets the counter before it reads it has made the start needless, and it is gone.
  if (start && opener.operation.kind === "for" && opener.operation.entered) return test;
  if (!start || canChange(counter) || !movesEachPass(own, start.action.value)) return undefined;
  const { value } = start.action;
  if (!isSteady(value, site) || !["<=", ">="].includes(test.operator)) return undefined;
  const name = test.operator === "<=" ? "Math.max" : "Math.min";
  const builtin: Builtin = { name, result: "number", effect: "none", fails: false };
  return { ...test, right: { kind: "builtin", builtin, args: [value, test.right] } };
}

/** A rounded sum can leave the counter where it was, and then the widened limit would hold it. */
function movesEachPass(own: Step[], start: Expression): boolean {
  const isSmall = Math.abs(constantOf(start) ?? Infinity) < 2 ** 16;
  return own.every(({ operation }) => {
    if (operation.kind !== "act" || operation.action.kind !== "assign") return true;
    const { value } = operation.action;
    if (value.kind !== "arithmetic") return false;
    return !value.helper || (isSmall && Math.abs(constantOf(value.right) ?? 0) >= 1);
  });
}
