import { partial } from "@ungoto/syntax/dialects";
import { call, constant } from "../build.ts";
import type { Context } from "../context.ts";
import type { Expression, ExpressionOf } from "../ir/expression.ts";
import { addStep, type Program, type Step } from "../ir/program.ts";
import { actionOf, mapDeep, mapOperation, somePart } from "../ir/walk.ts";

const FINISH_READ = partial("finishRead", "void", { effect: "data" });
/** Every machine takes this for a number that any variable can hold. */
const SMALL_NUMBER = /^[+-]? *\d{0,4}(\.\d*)? *$/;

function isRead(part: Expression): part is ExpressionOf<"builtin"> {
  return part.kind === "builtin" && part.builtin.meaning === "read";
}

function readsAt({ operation }: Step, test: (part: Expression) => boolean = isRead): boolean {
  const action = operation.kind === "attempt" ? actionOf(operation) : undefined;
  return action?.kind === "assign" && somePart(action.value, test);
}

/** Gives a READ under a handler the machine's own order of work, if a handler could tell. */
export function expandTrappedReads({ program, onErrors, extension }: Context): void {
  if (onErrors.size === 0 || extension) return;
  const items = program.data.flatMap((line) => line.items);
  const canRefuse = {
    string: items.some(({ faulty }) => faulty),
    number: items.some(({ text, quoted }) => quoted || !SMALL_NUMBER.test(text)),
  };
  const isRefusable = (part: Expression): boolean =>
    isRead(part) && canRefuse[part.builtin.result === "string" ? "string" : "number"];
  for (const first of program.steps.filter(({ origin }) => origin.keyword === "READ")) {
    if (!readsAt(first) || readsAt(first, isAhead)) continue;
    const reads = [first];
    for (const { next } of reads)
      if (next[0].origin === first.origin && readsAt(next[0]) && !reads.includes(next[0]))
        reads.push(next[0]);
    if (reads.length > 1 || readsAt(first, isRefusable)) lookAhead(program, reads);
  }
}

function isAhead(part: Expression): boolean {
  return isRead(part) && part.builtin.constant === true;
}

function lookAhead(program: Program, reads: Step[]): void {
  for (const [place, step] of reads.entries()) {
    const ahead = (part: Expression): Expression => {
      if (!isRead(part)) return part;
      const builtin = partial("readAhead", part.builtin.result, { effect: "data" });
      return call(builtin, constant(place), call({ ...part.builtin, constant: true }));
    };
    step.operation = mapOperation(step.operation, (value) => mapDeep(value, ahead));
  }
  const last = reads[reads.length - 1];
  if (last.operation.kind !== "attempt") return;
  const expression = call(FINISH_READ, constant(reads.length));
  const finish = { ...last.operation, action: { kind: "evaluate", expression } } as const;
  last.next = [addStep(program, finish, last.next, last.origin), last.next[1]];
}
