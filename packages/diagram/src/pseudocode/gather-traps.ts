import {
  addStep,
  calleeOf,
  textOf,
  type Program,
  type SourceStatement,
  type Step,
} from "@ungoto/lower/ir";

function setsErrorTrap(statement: SourceStatement): boolean {
  return statement.jumps.length === 1 && /^\s*ON\s*ERR/i.test(textOf(statement));
}

/** Converted code looks for events in every loop. A reader is shown only the first look. */
function gatherEvents({ steps }: Program): void {
  const looks = steps.filter(
    ({ operation }) =>
      operation.kind === "branch" &&
      operation.condition.kind === "builtin" &&
      operation.condition.builtin.name === "hasEvent",
  );
  for (const look of looks.sort((a, b) => a.origin.index - b.origin.index).slice(1)) {
    look.operation = { kind: "skip" };
    look.next = [look.next[1]];
  }
}

/**
 * Converted code guards each statement that can fail. For a reader that buries the program, so the
 * guards are taken off, and the handler is shown once, at its ON ERROR. The result cannot be run.
 */
export function gatherTraps(program: Program): void {
  gatherEvents(program);
  const [caught] = program.steps.flatMap(({ operation }) =>
    operation.kind === "attempt" ? operation.caught : [],
  );
  if (!caught) return;
  const callees = new Set(program.steps.map(calleeOf));
  const handlers = new Map<number, Step>();
  for (const step of program.steps.filter((each) => each !== program.entry)) {
    const line = step.origin.line.number;
    if (!handlers.has(line) || callees.has(step)) handlers.set(line, step);
  }
  for (const step of [...program.steps]) {
    const { operation, origin } = step;
    if (operation.kind !== "attempt" && operation.kind !== "act") continue;
    const handler = setsErrorTrap(origin) && handlers.get(origin.jumps[0].line);
    const onward = step.next.slice(0, 1);
    if (handler) {
      const call = { kind: "call", callee: handler } as const;
      step.operation = { kind: "attempt", action: operation.action, caught };
      step.next = [
        ...onward,
        callees.has(handler) ? addStep(program, call, onward, origin) : handler,
      ];
    } else if (operation.kind === "attempt") {
      const { action, guards } = operation;
      step.operation = guards ? { kind: "skip" } : { kind: "act", action };
      step.next = onward;
    }
  }
}
