// A refused statement stops the machine. Taken at its word, it would make all that follows look
// unreachable or unset, so the rules see a program in which it does something unknown and goes on.
import { append, reach } from "@ungoto/base";
import { readAt, replacedAt } from "@ungoto/flow/data/uses";
import {
  addStep,
  callFlowOf,
  insertBefore,
  reference,
  type Action,
  type Expression,
  type LineReference,
  type SourceStatement,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";
import type { ValueType } from "@ungoto/syntax/builtin";
import type { Subject } from "../subject.ts";
import { handlersOf } from "./jumps.ts";
import { guessMissingLines } from "./missing-lines.ts";

export interface Mended {
  /** The statements that the machine would refuse. */
  broken: Set<SourceStatement>;
  /** Where each jump to a missing line was probably meant to go. */
  guesses: Map<LineReference, number[]>;
}

export function mendFaults(subject: Subject): Mended {
  const { program, text } = subject;
  const guesses = guessMissingLines(subject);
  const broken = new Set<SourceStatement>();
  const named = new Map<string, Variable[]>();
  for (const variable of program.variables) {
    if (variable.role === "listing") append(named, stemOf(variable.name), variable);
  }

  function stemOf(spelling: string): string {
    return text.significant(spelling.replace(/[$%!#]$/, ""));
  }

  function passOver(step: Step): void {
    const { origin } = step;
    const tokens = text.tokensOf(origin);
    const entryOf = (statement: SourceStatement | undefined): Step =>
      statement ? subject.stepsOf(statement)[0] : addStep(program, { kind: "end" }, [], origin);
    const nextLine = (text.statementsIn(origin.line.number).at(-1) as SourceStatement).index + 1;
    // What was meant for a jump can read as a name, such as GOT0100.
    const lines = tokens.flatMap(({ kind, text: word }, at) => {
      if (kind === "name") return /\d\d+$/.exec(word)?.[0] ?? [];
      return kind === "number" && /^(THEN|ELSE|GOTO|GOSUB|,)$/.test(tokens[at - 1]?.text)
        ? word
        : [];
    });
    const destinations = lines.flatMap((line) => subject.startOf(Number(line)) ?? []);
    const onward = [origin.index + 1, ...(origin.keyword === "IF" ? [nextLine] : [])];
    const ways = onward.map((index) => entryOf(program.statements[index]));
    const [after] = ways;
    const calls = tokens.some(({ text: word }) => word === "GOSUB");
    if (text.isTerminator(origin) && destinations.length > 0) ways.length = 0;
    for (const callee of destinations) {
      ways.push(calls ? addStep(program, { kind: "call", callee }, [after], origin) : callee);
    }
    const cases = ways.slice(1).map((_, index) => index);
    step.operation = { kind: "select", value: unknown("number"), cases };
    step.next = ways;
    const names = tokens.filter(({ kind }) => kind === "name").map((name) => stemOf(name.text));
    for (const variable of new Set(names.flatMap((name) => named.get(name) ?? []))) {
      insertBefore(program, step, { kind: "act", action: disturb(variable) });
    }
  }

  for (const step of [...program.steps]) {
    if (step.operation.kind !== "fail") continue;
    const { fault } = step.operation;
    if (fault.kind === "missing-line") {
      const target = step.origin.jumps.find(({ line }) => line === fault.line);
      const [guess] = (target && guesses.get(target)) ?? [];
      if (guess === undefined) continue;
      step.operation = { kind: "skip" };
      step.next = [subject.startOf(guess) as Step];
    } else {
      broken.add(step.origin);
      passOver(step);
    }
  }
  allowForEvents(subject);
  return { broken, guesses };
}

/** The handler of a key or a timer can run at any time, so no test can count on what it stores. */
function allowForEvents(subject: Subject): void {
  const { program } = subject;
  const handlers = [...handlersOf(subject).values()].flat();
  if (handlers.length === 0) return;
  const { reachable, into } = callFlowOf(program);
  const handling = reach(
    handlers.filter((step) => !reachable.has(step)),
    into,
  );
  const volatile = new Set([...handling].flatMap(replacedAt));
  for (const step of reachable) {
    if (step.operation.kind !== "branch" && step.operation.kind !== "select") continue;
    for (const variable of readAt(step)) {
      if (volatile.has(variable))
        insertBefore(program, step, { kind: "act", action: disturb(variable) });
    }
  }
}

function unknown(result: ValueType, ...args: Expression[]): Expression {
  const builtin = { name: "unknown", result, effect: "writes", fails: false } as const;
  return { kind: "builtin", builtin, args };
}

/** Reads a variable, and leaves anything in it. */
function disturb(variable: Variable): Action {
  const target = reference(variable);
  return variable.isArray
    ? { kind: "evaluate", expression: unknown("void", target) }
    : { kind: "assign", target, value: unknown(variable.type, target) };
}
