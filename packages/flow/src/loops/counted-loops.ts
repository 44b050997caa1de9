import { append, IdSet } from "@ungoto/base";
import {
  acting,
  assigning,
  assignmentAt,
  calleeOf,
  callFlowOf,
  constantOf,
  evaluatedBy,
  insertAfter,
  insertBefore,
  isHarmless,
  partCount,
  reference,
  variablesIn,
  writtenAt,
  type ActionOf,
  type CallFlow,
  type Expression,
  type Loop,
  type OperationOf,
  type Program,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { total } from "@ungoto/syntax/dialects";
import { renameVariables, rewriteReads } from "../data/rename.ts";
import { stepsBy } from "../data/uses.ts";
import { findRecursions } from "../routines/recursion.ts";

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
  /** The bounds that stay, which all calls must then share. */
  const kept = new Map<Variable, Variable>();
  forEachSite(program, (loop, site) => {
    for (const bound of loop.bounds) {
      const at = site.setup.findIndex(({ step }) => writtenAt(step).includes(bound));
      const later = site.setup.slice(0, at).map(({ step }) => step);
      if (at >= 0 && isSteady(site.setup[at].action.value, site, later)) {
        inline(site.setup[at].step, bound, site.setup[at].action.value, site.own);
        continue;
      }
      kept.set(bound, { ...bound, perCall: false });
      for (const call of site.reentries()) append(atRisk, call, bound);
    }
  });
  for (const [call, bounds] of atRisk) protect(program, call, bounds);
  if (kept.size === 0) return;
  const rename = (variable: Variable): Variable => kept.get(variable) ?? variable;
  renameVariables({ reads: program.steps, stores: program.steps }, rename);
  program.variables = program.variables.map(rename);
}

/**
 * For each FOR that has one, a test that can stand before every pass, as in a `for`, although the
 * machine runs the first pass untested.
 */
export function findHeadTests(program: Program): Map<Loop, Expression> {
  const headTests = new Map<Loop, Expression>();
  forEachSite(program, (loop, site) => {
    const test = headTest(site);
    if (test) headTests.set(loop, test);
  });
  return headTests;
}

/** `later` are the FOR's own stores that follow the working out of the value. */
function isSteady(value: Expression, { own, canChange }: Site, later: Step[] = []): boolean {
  const isStepped = (read: Variable): boolean => changes(own, read) || changes(later, read);
  return (
    isHarmless(value) &&
    partCount(value) <= SHORT_BOUND &&
    [...variablesIn(value)].every((read) => !canChange(read) && !isStepped(read))
  );
}

function changes(steps: readonly Step[], variable: Variable): boolean {
  return steps.some((step) => writtenAt(step).includes(variable));
}

function loopOf({ operation }: Step): Loop | undefined {
  if (operation.kind === "act") return operation.advances;
  if (operation.kind === "attempt") return operation.guards;
  return operation.kind === "branch" ? operation.repeats : undefined;
}

/** A site holds only while it is visited. */
function forEachSite(program: Program, visit: (loop: Loop, site: Site) => void): void {
  const flow = callFlowOf(program);
  const { reachable, returning } = flow;
  const owned = new Map<Loop, Step[]>();
  const openers = reachable.items.filter((step) => {
    const loop = loopOf(step);
    if (loop) append(owned, loop, step);
    return step.operation.kind === "for";
  });
  const body = new IdSet<Step>(0);
  const called = new IdSet<Step>(0);
  const runsInCall = (step: Step): Step[] =>
    calleeOf(step) || returning.has(step) ? flow.into(step) : [];
  const hasCalls = openers.length > 0 && flow.steps.some(calleeOf);
  let writers: Map<Variable, Step[]> | undefined;
  let rings: Map<Step, Step[]> | undefined;
  let budget = reachable.size * VISITS_PER_STEP + SPARE_VISITS;

  for (const opener of openers) {
    const { loop } = opener.operation as OperationOf<"for">;
    const own = owned.get(loop) ?? [];
    let isSearched = false;
    /** Fills `body` and `called`, if the budget allows. */
    const search = (): boolean => {
      if (isSearched || budget < 0) return isSearched;
      const by = loop.isStrayedInto ? "into" : "across";
      flow.spreadBack(body.clear().addAll(own), by, (from) => from !== opener);
      called.clear();
      for (const { operation } of hasCalls ? body.items : []) {
        if (operation.kind === "call") called.add(operation.callee);
      }
      budget -= body.size + called.spread(runsInCall).size;
      return (isSearched = true);
    };
    const isInside = (step: Step): boolean =>
      called.has(step) || (body.has(step) && !own.includes(step));
    const reentries = (): Step[] => {
      if (!hasCalls || (search() && !isInside(opener))) return [];
      const calls = (rings ??= ringsOf(program, flow)).get(opener) ?? [];
      return isSearched ? calls.filter(isInside) : calls;
    };
    const canChange = (variable: Variable): boolean => {
      const stores = (writers ??= stepsBy(flow.steps, writtenAt)).get(variable);
      if (!stores || !search()) return stores !== undefined;
      const suspects =
        stores.length < body.size + called.size ? stores : body.items.concat(called.items);
      return changes(suspects.filter(isInside), variable);
    };
    visit(loop, { opener, setup: setupOf(opener, flow), own, canChange, reentries });
  }
}

function setupOf(opener: Step, flow: CallFlow): Site["setup"] {
  const setup: Site["setup"] = [];
  // RESUME leads back to the first step, which in a subroutine may have no other predecessor.
  const passed = [opener];
  for (let before = flow.before(opener); before.length === 1; before = flow.before(before[0])) {
    const step = before[0];
    if (step.origin !== opener.origin || passed.includes(step)) break;
    passed.push(step);
    const action = assignmentAt(step);
    if (action) setup.push({ step, action });
  }
  return setup;
}

/** For each FOR, the GOSUBs that it leads to and whose subroutines lead back to it. */
function ringsOf(program: Program, { reachable, into }: CallFlow): Map<Step, Step[]> {
  const rings = new Map<Step, Step[]>();
  for (const { steps, calls } of findRecursions(program, reachable, into, calleeOf)) {
    for (const step of steps) if (step.operation.kind === "for") rings.set(step, calls);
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
  rewriteReads(users.concat(exits), replace);
}

/** A loop that a GOSUB in it can open again keeps its bounds safe over the call. */
function protect(program: Program, call: Step, bounds: Variable[]): void {
  let step = call;
  for (const bound of bounds) {
    const saved: Variable = { ...bound, name: `${bound.name}Saved`, role: "temporary" };
    saved.perCall = true;
    program.variables.push(saved);
    insertAfter(program, step, acting(assigning(bound, reference(saved))));
    step = insertBefore(program, step, acting(assigning(saved, reference(bound))));
  }
}

/** `FOR I=1 TO N` runs once even when N is 0, as does `for (i = 1; i <= atLeastOnce(1, n); i++)`. */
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
  const builtin = total(test.operator === "<=" ? "atLeastOnce" : "atLeastOnceDown", "number");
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
