import {
  assignmentAt,
  constantOf,
  HOLDS,
  signedLiteral,
  type DataLine,
  type Expression,
  type Machine,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import type { ValueType } from "@ungoto/syntax";

export type DataItem = DataLine["items"][number];

/** What a FOR that only reads DATA into arrays does. */
export interface TableLoop {
  steps: Set<Step>;
  exit: Step;
  /** The place in the DATA after it. */
  position: number;
  counters: Map<Variable, number>;
  stores: { array: Variable; subscripts: number[]; value: Expression }[];
}

const MOST_STEPS = 20_000;

/** Runs the FOR statement that starts at `start`, if it does nothing but count and READ. */
export function runTableLoop(
  start: Step,
  items: DataItem[],
  position: number,
  machine: Machine,
): TableLoop | undefined {
  const run: TableLoop = {
    steps: new Set(),
    exit: start,
    position,
    counters: new Map(),
    stores: [],
  };
  const valueOf = (expression: Expression): number => {
    if (expression.kind === "variable") return run.counters.get(expression.variable) ?? NaN;
    if (expression.kind !== "arithmetic" || expression.helper) return constantOf(expression) ?? NaN;
    const [left, right] = [valueOf(expression.left), valueOf(expression.right)];
    if (expression.operator === "*") return left * right;
    return expression.operator === "+"
      ? left + right
      : expression.operator === "-"
        ? left - right
        : NaN;
  };
  let outermost: unknown;
  for (let step = start, count = 0; count < MOST_STEPS; count++) {
    const { operation } = step;
    const action = assignmentAt(step);
    run.steps.add(step);
    let way = 0;
    if (operation.kind === "for") {
      outermost ??= operation.loop;
    } else if (operation.kind === "branch" && operation.repeats) {
      const { condition } = operation;
      if (condition.kind !== "compare") return undefined;
      const [left, right] = [valueOf(condition.left), valueOf(condition.right)];
      if (Number.isNaN(left + right)) return undefined;
      way = HOLDS[condition.operator](left, right) ? 0 : 1;
      if (way === 1 && operation.repeats === outermost) return { ...run, exit: step.next[1] };
    } else if (action?.target.kind === "variable") {
      const value = valueOf(action.value);
      if (!Number.isInteger(value) || step.origin.keyword === "LET") return undefined;
      run.counters.set(action.target.variable, value);
    } else if (action?.target.kind === "element") {
      const { array } = action.target;
      const isRead = action.value.kind === "builtin" && action.value.builtin.meaning === "read";
      const value = isRead ? literalOf(items[run.position++], array.type, machine) : undefined;
      if (!value) return undefined;
      run.stores.push({ array, subscripts: action.target.subscripts.map(valueOf), value });
    } else if (operation.kind !== "skip") {
      return undefined;
    }
    step = step.next[way];
  }
  return undefined;
}

/** Only items that every machine reads as they are written: text, and whole numbers. */
export function literalOf(
  item: DataItem | undefined,
  type: ValueType | undefined,
  machine: Machine,
): Expression | undefined {
  if (!item || item.faulty) return undefined;
  if (type === "string") return { kind: "string", value: item.text };
  const spelling = machine.numbers === "native" ? /^-?(\d+\.?\d*|\.\d+)$/ : /^-?\d{1,7}$/;
  const isPlain = type === "number" && !item.quoted && spelling.test(item.text.trim());
  return isPlain ? signedLiteral(Number(item.text) + 0) : undefined;
}
