import { expressionsOf, isSame, reference, somePart, type Variable } from "@ungoto/lower/ir";
import { assignment, isPrivate } from "./block.ts";
import type { Block, ExitOf, Item } from "./graph.ts";

type Attempt = ExitOf<"attempt">;

const ERROR_LINE: Variable = {
  name: "errorLine",
  type: "number",
  isArray: false,
  role: "temporary",
  note: "The BASIC line that is running, for ERL.",
};

/**
 * Statements whose errors go the same way share one `try`. What lies between them either cannot
 * fail or runs with no handler in force, and then the runtime throws its error on.
 */
export function joinAttempts(block: Block): Block[] | undefined {
  const [next, handler] = block.next;
  if (block.exit.kind !== "attempt" || next.exit.kind !== "attempt" || next === block) return;
  if (!isPrivate(next) || next.next[1] !== handler || next.items.some(callsRoutine)) return;
  const differs = !isSame(block.exit.caught, next.exit.caught);
  const [first, second] = [block.exit, next.exit].map((exit) =>
    differs ? tracked(exit) : { exit, start: [] },
  );
  if (!isSame(first.exit.caught, second.exit.caught)) return undefined;
  const isSameLine = first.exit.items.at(-1)?.origin.line === second.exit.origin.line;
  const between = [...next.items, ...(isSameLine ? [] : second.start)];
  block.items = [...block.items, ...first.start];
  block.exit = { ...first.exit, items: [...first.exit.items, ...between, ...second.exit.items] };
  block.next = next.next;
  return [next];
}

/** The same attempt with its line in a variable, and the assignment that must precede it. */
function tracked(exit: Attempt): { exit: Attempt; start: Item[] } {
  const { caught, origin } = exit;
  if (caught.kind !== "builtin" || caught.args[0]?.kind !== "number") return { exit, start: [] };
  return {
    exit: { ...exit, caught: { ...caught, args: [reference(ERROR_LINE)] } },
    start: [assignment(ERROR_LINE, caught.args[0], origin)],
  };
}

function callsRoutine({ action }: Item): boolean {
  return expressionsOf(action).some((each) => somePart(each, ({ kind }) => kind === "routineCall"));
}
