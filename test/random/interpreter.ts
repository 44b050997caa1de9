// Runs a program statement by statement, as the machine does, to hold converted code against.
// Arithmetic and printing are the runtime's, which has tests of its own.
import * as altair from "@ungoto/runtime/altair";
import { scriptedHost } from "@ungoto/runtime/hosts/scripted-host";
import type { Formula, Line, Statement, Target } from "./language.ts";

const MOST_STATEMENTS = 3000;

interface Place {
  row: number;
  column: number;
}

type Frame = { back: Place } & ({ name: string; limit: number; step: number } | { name?: never });

const truth = (condition: boolean) => (condition ? -1 : 0);

const BINARY: Record<string, (left: number, right: number) => number> = {
  "+": altair.add,
  "-": altair.sub,
  "*": altair.mul,
  "/": altair.div,
  AND: altair.and,
  OR: altair.or,
  "=": (left, right) => truth(left === right),
  "<>": (left, right) => truth(left !== right),
  "<": (left, right) => truth(left < right),
  ">=": (left, right) => truth(left >= right),
};

const FUNCTIONS: Record<string, (argument: number) => number> = {
  INT: Math.floor,
  ABS: Math.abs,
  SGN: Math.sign,
  RND: altair.rnd,
  NOT: altair.not,
  "-": (argument) => -argument,
};

class Interpreter {
  line = 0;
  isEndless = false;
  private lines: Line[];
  private place: Place = { row: 0, column: 0 };
  private stack: Frame[] = [];
  private variables = new Map<string, number>();
  private arrays = new Map<string, altair.NumberArray>();
  private definition?: Extract<Statement, { kind: "def" }>;

  constructor(lines: Line[]) {
    this.lines = lines;
  }

  async run() {
    for (let count = 0; this.place.row < this.lines.length; count++) {
      this.isEndless = count > MOST_STATEMENTS;
      if (this.isEndless) return;
      const { row, column } = this.place;
      const statement = this.lines[row].statements[column];
      this.line = this.lines[row].number;
      this.place = statement ? { row, column: column + 1 } : { row: row + 1, column: 0 };
      if (statement) await this.execute(statement);
    }
  }

  private array(name: string) {
    if (!this.arrays.has(name)) this.arrays.set(name, altair.numberArray());
    return this.arrays.get(name)!;
  }

  private cell(target: Target): { value: number } {
    if (target.kind === "element") return this.array(target.name).at(this.value(target.index));
    const { variables } = this;
    return {
      get value() {
        return variables.get(target.name) ?? 0;
      },
      set value(value) {
        variables.set(target.name, value);
      },
    };
  }

  private value(formula: Formula): number {
    switch (formula.kind) {
      case "number":
        return altair.num(formula.text);
      case "binary":
        return BINARY[formula.operator](this.value(formula.left), this.value(formula.right));
      case "function":
        return (FUNCTIONS[formula.name] ?? this.callFunction)(this.value(formula.argument));
      default:
        return this.cell(formula).value;
    }
  }

  private callFunction = (argument: number) => {
    const { parameter, body } = this.definition ?? altair.fail("UF");
    const cell = this.cell({ kind: "variable", name: parameter });
    const saved = cell.value;
    cell.value = argument;
    const result = this.value(body);
    cell.value = saved;
    return result;
  };

  private jump(line: number, calls: boolean) {
    if (calls) this.stack.push({ back: this.place });
    const row = this.lines.findIndex(({ number }) => number === line);
    this.place = row < 0 ? altair.fail("UL") : { row, column: 0 };
  }

  /** Where the loop is on the stack, looking no further down than the latest GOSUB. */
  private findLoop(name: string | undefined) {
    const at = this.stack.findLastIndex((frame) => !frame.name || !name || frame.name === name);
    return this.stack[at]?.name ? at : -1;
  }

  private next(name: string | undefined) {
    const at = this.findLoop(name);
    const frame = this.stack[at];
    if (!frame?.name) altair.fail("NF");
    const counter = this.cell({ kind: "variable", name: frame.name });
    counter.value = altair.add(counter.value, frame.step);
    const isDone = Math.sign(counter.value - frame.limit) === Math.sign(frame.step);
    this.stack.length = isDone ? at : at + 1;
    if (!isDone) this.place = frame.back;
  }

  private async execute(statement: Statement) {
    switch (statement.kind) {
      case "let":
        this.cell(statement.target).value = this.value(statement.value);
        break;
      case "print":
        altair.print(statement.text);
        for (const formula of statement.values) altair.print(this.value(formula));
        altair.println();
        break;
      case "input": {
        const store = (target: Target) => (value: number) => (this.cell(target).value = value);
        await altair.inputInto("? ", ...statement.targets.map(store).map(altair.asNumber));
        break;
      }
      case "read":
        for (const target of statement.targets) this.cell(target).value = altair.readNumber();
        break;
      case "if":
        if (!this.value(statement.condition)) this.place = { row: this.place.row + 1, column: 0 };
        break;
      case "goto":
      case "gosub":
        this.jump(statement.line, statement.kind === "gosub");
        break;
      case "on": {
        const line = statement.lines[altair.onIndex(this.value(statement.value)) - 1];
        if (line !== undefined) this.jump(line, statement.calls);
        break;
      }
      case "for": {
        const { name } = statement;
        this.variables.set(name, this.value(statement.start));
        const old = this.findLoop(name);
        if (old >= 0) this.stack.length = old;
        const limit = this.value(statement.limit);
        const step = statement.step ? this.value(statement.step) : 1;
        this.stack.push({ name, limit, step, back: this.place });
        break;
      }
      case "next":
        this.next(statement.name);
        break;
      case "return": {
        const at = this.stack.findLastIndex((frame) => !frame.name);
        this.place = this.stack[at]?.back ?? altair.fail("RG");
        this.stack.length = at;
        break;
      }
      case "dim":
        this.array(statement.name).dim(statement.bound);
        break;
      case "def":
        this.definition = statement;
        break;
      case "clear":
        this.variables.clear();
        this.arrays.clear();
        this.stack = [];
        this.definition = undefined;
        altair.restore();
        break;
      case "restore":
        altair.restore();
        break;
      case "end":
        altair.end();
    }
  }
}

/** What the library's `run` should give; nothing for a program that runs too long. */
export async function interpret(lines: Line[], input: string[]) {
  const data = Object.fromEntries(
    lines.flatMap(({ number, statements: [first] }) =>
      first.kind === "data" ? [[number, first.items]] : [],
    ),
  );
  const interpreter = new Interpreter(lines);
  const host = scriptedHost({ input });
  const outcome = await altair.program(() => interpreter.run(), { data })(host);
  if (interpreter.isEndless) return undefined;
  const error = outcome.end === "error" && {
    message: outcome.error.message,
    line: interpreter.line,
  };
  return { output: host.output(), end: outcome.end, ...(error && { error }) };
}
