import { IdSet } from "@ungoto/base";
import { canBe, type Facts } from "@ungoto/flow/values";
import {
  actionOf,
  constantOf,
  mapDeep,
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

const searchOf = shared(({ program }) => ({
  spent: 0,
  seen: new IdSet<Step>(program.steps.length),
}));

/** One way through the program, up to a step that has not run yet. */
export interface Path {
  step: Step;
  previous: Path | undefined;
  /** How many tests on the way could have gone otherwise. */
  choices: number;
  /** What holds of the values that the variables had at its start. */
  facts: Facts;
  /** The last store on the way. */
  stores: Store | undefined;
}

interface Store {
  variable: Variable;
  /** Only if it is a constant. */
  value: Expression | undefined;
  earlier: Store | undefined;
}

export function lastStore({ stores }: Path, variable: Variable): Store | undefined {
  while (stores && stores.variable !== variable) stores = stores.earlier;
  return stores;
}

/**
 * The shortest path that is `wanted`, of those to the steps near `to` on coming from `from`. Value
 * analysis merges what all the ways into a step know; this keeps what one of them knows, and so
 * sees through flags. It steps over GOSUBs, and does not go on from a step that `stops`.
 */
export function findPath(
  subject: Subject,
  { from, to }: { from: Step; to: Step },
  wanted: (path: Path) => boolean,
  stops?: (path: Path) => boolean,
): Path | undefined {
  const facts = subject.values.before(from);
  if (!facts) return undefined;
  const start = { step: from, previous: undefined, choices: 0, facts, stores: undefined };
  const paths = extend(subject, start).filter(({ step }) => step === to);
  for (const path of paths) {
    path.previous = undefined;
    path.choices = 0;
    if (wanted(path)) return path;
  }
  const search = searchOf(subject);
  search.seen.clear().add(to);
  for (let done = 0; done < paths.length; done++) {
    if (paths.length > (search.spent++ < BUDGET ? MOST_STEPS : NEAR_STEPS)) break;
    if (stops?.(paths[done])) continue;
    const longer = extend(subject, paths[done]);
    for (let at = 0; at < longer.length; at++) {
      if (!search.seen.add(longer[at].step)) continue;
      if (wanted(longer[at])) return longer[at];
      paths.push(longer[at]);
    }
  }
  return undefined;
}

export function stepsOn(path: Path): Step[] {
  const steps: Step[] = [];
  for (let part: Path | undefined = path; part; part = part.previous) steps.push(part.step);
  return steps.reverse();
}

function extend(subject: Subject, previous: Path): Path[] {
  const { step, choices } = previous;
  const { operation } = step;
  const stores = storesAfter(previous);
  const ways = subject.flow.across(step);
  const test = operation.kind === "branch" && asAtStart(subject, operation.condition, previous);
  const value = operation.kind === "select" && asAtStart(subject, operation.value, previous);
  const numbers = value && previous.facts.numbersOf(value);
  const paths: Path[] = [];
  for (let way = 0; way < ways.length; way++) {
    if (!subject.values.canTake(step, way)) continue;
    if (numbers && way < operation.cases.length && !canBe(numbers, operation.cases[way])) continue;
    const facts = test ? previous.facts.supposing(test, way === 0) : previous.facts;
    if (facts) paths.push({ step: ways[way], previous, choices, facts, stores });
  }
  const isChoice = paths.length > 1 && !(operation.kind === "branch" && operation.repeats);
  if (isChoice) for (const path of paths) path.choices++;
  return paths;
}

function storesAfter({ step, stores }: Path): Store | undefined {
  const action = actionOf(step.operation);
  if (!action) return stores;
  for (const variable of writtenBy(action)) {
    const value = action.kind === "assign" && !variable.isArray ? action.value : undefined;
    const isConstant = value && (value.kind === "string" || constantOf(value) !== undefined);
    stores = { variable, value: isConstant ? value : undefined, earlier: stores };
  }
  return stores;
}

/** What the path's step tests, in terms of the values at the path's start, if it can be put so. */
function asAtStart(subject: Subject, tested: Expression, path: Path): Expression | undefined {
  let isChanged = false;
  for (const variable of subject.usesAt(path.step)) {
    const store = lastStore(path, variable);
    if (store && !store.value) return undefined;
    if (store) isChanged = true;
  }
  if (!isChanged) return tested;
  return mapDeep(
    tested,
    (part) => (part.kind === "variable" && lastStore(path, part.variable)?.value) || part,
  );
}

/** The steps that must run straight before this one, nearest first. */
export function* leadUp({ flow }: Subject, step: Step, most = 12): Generator<Step> {
  for (let count = 0; count < most; count++) {
    const sources = flow.predecessors(step);
    if (sources.length !== 1 || sources[0].operation.kind === "call") return;
    yield (step = sources[0]);
  }
}
