// Runs a program statement by statement, as the machine does, to hold converted code against.
// Arithmetic and printing are the runtime's, which has tests of its own.
import type { Dialect } from "@ungoto/api";
import { raise } from "../../packages/runtime/src/core/errors.ts";
import { scriptedHost } from "../../packages/runtime/src/hosts/scripted-host.ts";
import * as pocket from "../../packages/runtime/src/pocket.ts";
import { Trap, type Place } from "./trap.ts";
import { isString, type Line, type Statement, type Target } from "./language.ts";
import { machineOf, MACHINES, type Machine, type Numbers } from "./machines.ts";
import { Memory, Undecided } from "./memory.ts";

const MOST_STATEMENTS = 3000;

type For = Extract<Statement, { kind: "for" }>;
type Loop = { kind: "for"; back: Place; opener: For; limit: number; step: number };
/** Applesoft's error leaves litter, which no search gets past. */
type Frame = Loop | { kind: "gosub" | "while" | "litter"; back: Place };

class Interpreter {
  line = 0;
  private dialect: Dialect;
  private numbers: Numbers;
  private machine: Machine;
  private lines: Line[];
  private memory: Memory;
  private place: Place = { row: 0, column: 0 };
  private stack: Frame[] = [];
  /** Where loops are paired in the text: by the FOR's place, what follows its NEXT, and the reverse. */
  private ends = new Map<string, Place>();
  private starts = new Map<string, Place>();
  /** A block's bounds outlive the block, and a GOSUB does not hide them. */
  private blocks = new Map<string, Loop>();
  private trap: Trap;
  /** Where the running statement began. What follows THEN or ELSE is a part of its IF. */
  private head: Place = this.place;

  constructor(lines: Line[], dialect: Dialect, numbers: Numbers) {
    this.dialect = dialect;
    this.numbers = numbers;
    this.machine = machineOf(dialect, numbers);
    this.lines = lines;
    this.memory = new Memory(dialect, numbers);
    this.trap = new Trap(dialect, this.memory);
    const open = { for: [] as Place[], while: [] as Place[] };
    lines.forEach(({ statements }, row) =>
      statements.forEach((statement, at) => {
        const after = { row, column: at + 1 };
        if (statement.kind === "def" && this.machine.declares) this.memory.definition = statement;
        const { kind } = statement;
        if (kind === "for" || kind === "while") open[kind].push(after);
        if ((kind !== "next" && kind !== "wend") || this.machine.loops === "stack") return;
        const start = open[kind === "next" ? "for" : "while"].pop()!;
        this.ends.set(keyOf(start), after);
        this.starts.set(keyOf(after), start);
      }),
    );
  }

  async run() {
    for (let count = 0; this.place.row < this.lines.length; count++) {
      if (count > MOST_STATEMENTS) throw new Undecided();
      const { row, column } = this.place;
      const statement = this.lines[row].statements[column];
      this.line = this.lines[row].number;
      const before = this.lines[row].statements[column - 1]?.kind;
      const isClause = (before === "if" || before === "else") && this.dialect !== "qbasic";
      if (!isClause) this.head = this.place;
      this.place = statement ? { row, column: column + 1 } : { row: row + 1, column: 0 };
      if (statement) await this.execute(statement).catch((error) => this.handle(error));
    }
    if (this.trap.isHandling) this.fail(this.machine.errors.noResume);
  }

  private handle(error: unknown) {
    const handler = this.trap.take(error, this.line, this.head, this.stack.length);
    if (this.dialect === "applesoft") this.stack.push({ kind: "litter", back: this.head });
    this.jump(handler, false);
  }

  /** Puts the stack back as it was at the last error. */
  private mend() {
    const { depth } = this.trap.failure();
    if (this.stack.length !== depth + 1 || this.stack[depth].kind !== "litter")
      throw new Undecided();
    this.stack.pop();
  }

  private resume(at: "retry" | "next" | number) {
    if (this.dialect === "applesoft") this.mend();
    const { place, depth } = this.trap.resume();
    // QBasic would drop the handler's own GOSUBs.
    if (this.dialect === "qbasic" && this.stack.length > depth) throw new Undecided();
    if (typeof at === "number") return this.jump(at, false);
    this.place = place;
    if (at === "retry") return;
    const { statements } = this.lines[place.row];
    let { column } = place;
    if (this.dialect !== "qbasic") while (statements[column].kind === "if") column++;
    this.place = { row: place.row, column: column + 1 };
  }

  private leaveSubroutine() {
    const at = this.stack.findLastIndex(isBarrier);
    // A QBasic handler has no sight of the program's GOSUBs.
    if (
      this.dialect === "qbasic" &&
      this.trap.isHandling &&
      at >= 0 &&
      at < this.trap.failure().depth
    )
      throw new Undecided();
    const frame = this.stack[at];
    this.stack.length = frame?.kind === "gosub" ? at : at + 1;
    this.place = frame?.kind === "gosub" ? frame.back : this.fail(this.machine.errors.return);
  }

  /** WHILE, whose body starts at `back`, or its WEND. Only GW-BASIC keeps it on the stack. */
  private repeatWhile(back: Place, isEnd: boolean) {
    const { number, statements } = this.lines[back.row];
    const { condition } = statements[back.column - 1] as Extract<Statement, { condition: unknown }>;
    const at = this.findFrame((frame) => isAt(frame, back));
    if (this.dialect === "qbasic" && isEnd)
      return void (this.place = { ...back, column: back.column - 1 });
    if (isEnd && at < 0) this.fail("WEND without WHILE");
    if (at >= 0) this.stack.length = isEnd ? at + 1 : at;
    this.line = number;
    const holds = this.memory.value(condition) !== 0;
    if (isEnd) this.stack.pop();
    if (holds && this.dialect !== "qbasic") this.stack.push({ kind: "while", back });
    this.place = holds ? back : this.ends.get(keyOf(back))!;
  }

  private fail(message: string | undefined): never {
    return this.machine.runtime.fail(message!);
  }

  private jump(line: number, calls: boolean) {
    if (calls) this.stack.push({ kind: "gosub", back: this.place });
    const row = this.lines.findIndex(({ number }) => number === line);
    this.place = row < 0 ? this.fail("ERROR 2") : { row, column: 0 };
  }

  /** Where the frame is on the stack, looking no further down than the latest GOSUB. */
  private findFrame(isIt: (frame: Frame) => boolean) {
    const at = this.stack.findLastIndex((frame) => isBarrier(frame) || isIt(frame));
    return at < 0 || isBarrier(this.stack[at]) ? -1 : at;
  }

  private findLoop(isIt: (loop: Loop) => boolean) {
    return this.findFrame((frame) => frame.kind === "for" && isIt(frame));
  }

  private isDone({ opener, limit, step }: Loop, value = this.memory.variable(opener.name).value) {
    const side = Math.sign(value - limit);
    if (step !== 0 || this.machine.loops === "stack") return side === Math.sign(step);
    return this.machine.loops === "blocks" && side > 0;
  }

  private open(opener: For) {
    const { memory, machine, place: back } = this;
    const counter = memory.variable(opener.name);
    const start = memory.stored(opener.start);
    if (machine.loops === "stack") counter.value = start;
    const old = this.findLoop((other) =>
      machine.loops === "stack" ? other.opener.name === opener.name : isAt(other, back),
    );
    // What is left of a loop that fails as it is opened again is not modelled.
    this.trap.isUndecided =
      old >= 0 || (machine.loops === "blocks" && this.blocks.has(keyOf(back)));
    const isPocket = this.dialect === "pocket";
    const limit = (isPocket ? pocket.loopLimit : Number)(memory.stored(opener.limit));
    const step = (isPocket ? pocket.loopStep : Number)(
      opener.step ? memory.stored(opener.step) : 1,
    );
    counter.value = start;
    this.trap.isUndecided = false;
    const loop: Loop = { kind: "for", opener, limit, step, back };
    if (old >= 0) this.stack.length = old;
    this.blocks.set(keyOf(back), loop);
    if (machine.loops !== "stack" && this.isDone(loop)) this.place = this.ends.get(keyOf(back))!;
    else if (machine.loops !== "blocks") this.stack.push(loop);
  }

  private next(name: string | undefined) {
    const { machine } = this;
    const start = this.starts.get(keyOf(this.place));
    const at = this.findLoop((loop) =>
      name === undefined ? true : start ? isAt(loop, start) : loop.opener.name === name,
    );
    const loop =
      machine.loops === "blocks" ? this.blocks.get(keyOf(start!)) : (this.stack[at] as Loop);
    if (!loop || (start && !isAt(loop, start))) {
      // Neither QBasic's manual nor the standard says what a jump into a loop finds there.
      if (machine.declares) throw new Undecided();
      this.fail(machine.errors.next);
    }
    const counter = this.memory.variable(loop.opener.name);
    if (loop.opener.name === "N%" && counter.value + loop.step > 32767) {
      // In native numbers, QBasic's integers are not held to their range.
      if (this.numbers === "native") throw new Undecided();
      if (this.dialect === "trs80" || this.dialect === "gwbasic") this.stack = [];
      else if (at >= 0) this.stack.length = at + 1;
      raise("overflow");
    }
    const sum = machine.operators["+"](counter.value, loop.step);
    counter.value = machine.stored(sum);
    const isDone = this.isDone(loop, this.dialect === "qbasic" ? sum : counter.value);
    if (at >= 0) this.stack.length = isDone ? at : at + 1;
    if (!isDone) this.place = loop.back;
  }

  private async input(targets: Target[]) {
    const { runtime, prompt } = this.machine;
    const store = (target: Target) => (value: number | string) =>
      this.memory.assign(target, () => value);
    const field = (target: Target) =>
      (isString(target) ? runtime.asString : runtime.asNumber)(store(target));
    if (this.dialect !== "pocket") return runtime.inputInto(prompt, ...targets.map(field));
    for (const target of targets) {
      const answer = await runtime.inputNumber(prompt);
      if (pocket.unanswered()) return this.skipTo(undefined);
      store(target)(answer);
    }
  }

  /** Goes on after the line's ELSE, if that is wanted and there is one, or else at the next line. */
  private skipTo(kind: "else" | undefined) {
    const { row } = this.place;
    const at = this.lines[row].statements.findIndex((each) => each.kind === kind);
    this.place = at < 0 ? { row: row + 1, column: 0 } : { row, column: at + 1 };
  }

  private async execute(statement: Statement) {
    const { memory, machine } = this;
    const { runtime } = machine;
    switch (statement.kind) {
      case "let": {
        const { target, value } = statement;
        return memory.assign(target, () =>
          isString(value) ? memory.string(value) : memory.stored(value),
        );
      }
      case "print":
        if (this.dialect === "pocket")
          return runtime.println(statement.text, ...statement.values.map(memory.value));
        runtime.print(statement.text);
        for (const formula of statement.values)
          runtime.print(isString(formula) ? memory.string(formula) : memory.value(formula));
        return statement.holds ? undefined : runtime.println();
      case "key": {
        const key = await (runtime as unknown as Record<string, () => Promise<string>>)[
          machine.key!
        ]();
        return memory.assign({ kind: "variable", name: statement.name }, () => key);
      }
      case "input":
        return this.input(statement.targets);
      case "read":
        for (const target of statement.targets)
          memory.assign(target, isString(target) ? runtime.readString : runtime.readNumber);
        return;
      case "if": {
        const value = memory.value(statement.condition);
        if (this.dialect === "pocket" ? value <= 0 : value === 0) this.skipTo("else");
        return;
      }
      case "else":
        return this.skipTo(undefined);
      case "goto":
      case "gosub":
        return this.jump(statement.line, statement.kind === "gosub");
      case "computed":
        return this.jump(Math.trunc(memory.value(statement.value)), statement.calls);
      case "on": {
        const line = statement.lines[runtime.onIndex(memory.value(statement.value)) - 1];
        if (line !== undefined) this.jump(line, statement.calls);
        else if (machine.errors.on) this.fail(machine.errors.on);
        return;
      }
      case "for":
        return this.open(statement);
      case "next":
        return this.next(statement.name);
      case "while":
        return this.repeatWhile(this.place, false);
      case "wend":
        return this.repeatWhile(this.starts.get(keyOf(this.place))!, true);
      case "return":
        return this.leaveSubroutine();
      case "dim":
        return memory.array(statement.name).dim(memory.value(statement.bound));
      case "def":
        memory.definition = statement;
        return;
      case "clear":
        this.trap.clear();
        memory.clear();
        if (!this.machine.clearKeepsStack) this.stack = [];
        this.blocks.clear();
        return;
      case "restore":
        return runtime.restore();
      case "trap":
        return this.trap.arm(statement.line);
      case "untrap":
        if (this.trap.isHandling) this.line = memory.errorLine;
        return this.trap.disarm();
      case "error":
        return this.trap.raise(statement.code);
      case "mend":
        return this.mend();
      case "resume":
        return this.resume(statement.at);
      case "end":
        runtime.end();
    }
  }
}

function keyOf({ row, column }: Place) {
  return `${row}:${column}`;
}

function isAt({ back }: Frame, place: Place) {
  return keyOf(back) === keyOf(place);
}

function isBarrier({ kind }: Frame) {
  return kind === "gosub" || kind === "litter";
}

/** What the library's `run` should give; nothing if it runs too long, or the machine's way is unknown. */
export async function interpret(
  lines: Line[],
  script: { input: string[]; keys: string },
  dialect: Dialect,
  numbers: Numbers,
) {
  const data = Object.fromEntries(
    lines.flatMap(({ number, statements: [first] }) =>
      first.kind === "data" ? [[number, first.items]] : [],
    ),
  );
  const host = scriptedHost(script);
  let interpreter: Interpreter | undefined;
  const main = MACHINES[dialect].runtime.program(
    () => (interpreter = new Interpreter(lines, dialect, numbers)).run(),
    { data, numbers },
  );
  const outcome = await main(host).catch((error) => {
    if (!(error instanceof Undecided)) throw error;
  });
  if (!outcome) return undefined;
  const error = outcome.end === "error" && {
    message: outcome.error.message,
    line: interpreter!.line,
  };
  return { output: host.output(), end: outcome.end, ...(error && { error }) };
}
