import type { Facts } from "@ungoto/flow/values/facts";
import { canBe } from "@ungoto/flow/values/numbers";
import {
  actionOf,
  constantOf,
  mapDeep,
  variablesIn,
  writtenBy,
  type Expression,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import { shared, type Subject } from "../subject.ts";

const MOST_STEPS = 300;
/** Once the searches of a vast listing have taken this many steps, they stay near their jumps. */
const BUDGET = 300_000;
const NEAR_STEPS = 20;

const spending = shared(() => ({ steps: 0 }));

/** One way through the program, up to a step that has not run yet. */
export interface Path {
  step: Step;
  previous?: Path;
  /** How many tests on the way could have gone otherwise. */
  choices: number;
  /** What holds of the values that the variables had at its start. */
  facts: Facts;
  /** The variables stored on the way, with their values if those are constants. */
  stored: ReadonlyMap<Variable, Expression | undefined>;
}

/**
 * The shortest path to each step near `to`, on coming from `from`. Value analysis merges what all
 * the ways into a step know; this keeps what one of them knows, and so sees through flags.
 * It steps over GOSUBs, and does not go on from a step that `stops`.
 */
export function pathsFrom(
  subject: Subject,
  from: Step,
  to: Step,
  stops: (path: Path) => boolean = () => false,
): Path[] {
  const facts = subject.values.before(from);
  if (!facts) return [];
  const start: Path = { step: from, choices: 0, facts, stored: new Map() };
  const paths: Path[] = extend(subject, start)
    .filter(({ step }) => step === to)
    .map((path) => ({ ...path, previous: undefined, choices: 0 }));
  const seen = new Set([to]);
  const spent = spending(subject);
  for (const path of paths) {
    if (paths.length > (spent.steps++ < BUDGET ? MOST_STEPS : NEAR_STEPS)) break;
    for (const longer of stops(path) ? [] : extend(subject, path)) {
      if (!seen.has(longer.step)) paths.push(longer);
      seen.add(longer.step);
    }
  }
  return paths;
}

export function stepsOn(path: Path): Step[] {
  const steps: Step[] = [];
  for (let part: Path | undefined = path; part; part = part.previous) steps.push(part.step);
  return steps.reverse();
}

function extend(subject: Subject, path: Path): Path[] {
  const { step } = path;
  const { operation } = step;
  const stored = storedAfter(path);
  const ways = subject.flow.across(step).flatMap((next, way) => {
    if (!subject.values.canTake(step, way)) return [];
    let facts: Facts | undefined = path.facts;
    if (operation.kind === "branch") {
      const condition = asAtStart(operation.condition, path);
      if (condition) facts = facts.supposing(condition, way === 0);
    } else if (operation.kind === "select" && way < operation.cases.length) {
      const value = asAtStart(operation.value, path);
      if (value && !canBe(facts.numbersOf(value), operation.cases[way])) facts = undefined;
    }
    return facts ? { step: next, previous: path, facts, stored } : [];
  });
  const isChoice = ways.length > 1 && !(operation.kind === "branch" && operation.repeats);
  return ways.map((way) => ({ ...way, choices: path.choices + Number(isChoice) }));
}

function storedAfter({ step, stored }: Path): Path["stored"] {
  const action = actionOf(step.operation);
  const written = action ? writtenBy(action) : [];
  if (written.length === 0) return stored;
  const value = action?.kind === "assign" && !written[0].isArray ? action.value : undefined;
  const isConstant = value && (value.kind === "string" || constantOf(value) !== undefined);
  const after = new Map(stored);
  for (const variable of written) after.set(variable, isConstant ? value : undefined);
  return after;
}

/** The expression in terms of the values at the path's start, if it can be put so. */
function asAtStart(expression: Expression, { stored }: Path): Expression | undefined {
  const changed = [...variablesIn(expression)].filter((variable) => stored.has(variable));
  if (changed.length === 0) return expression;
  if (changed.some((variable) => !stored.get(variable))) return undefined;
  return mapDeep(
    expression,
    (part) => (part.kind === "variable" && stored.get(part.variable)) || part,
  );
}

/** The steps that must run straight before this one, nearest first. */
export function* leadUp({ dominators }: Subject, step: Step, most = 12): Generator<Step> {
  for (let count = 0; count < most; count++) {
    const [from, ...others] = dominators.predecessors(step);
    if (!from || others.length > 0 || from.operation.kind === "call") return;
    yield (step = from);
  }
}
