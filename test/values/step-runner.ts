// Runs a program's steps on the real runtime, so that what really happens can be held against
// what the analysis claims.
import type {
  Action,
  Definition,
  Expression,
  Program,
  Step,
  Target,
  UserFunction,
  Variable,
} from "@ungoto/lower/ir";
import { scriptedHost } from "../../packages/runtime/src/hosts/scripted-host.ts";
import type { Builtin } from "../../packages/syntax/src/builtin.ts";
import { seeded } from "./support.ts";

type Call = (...args: unknown[]) => never;
type Runtime = Record<string, Call>;
interface Elements {
  at(...subscripts: unknown[]): { value: unknown };
  dim(...bounds: unknown[]): void;
}

export interface Observer {
  value?(expression: Expression, value: unknown, place: Step | Definition): void;
  edge?(step: Step, index: number): void;
}

const NUMBER_ANSWERS = ["0", "1", "2", "3", "5", "7", "10", "44", "-1", "2.5", ".3", "16777215"];
const STRING_ANSWERS = ["", "Y", "N", "YES", "NO", "A", "1", "HELLO"];
const OPERATORS: Record<string, (left: never, right: never) => unknown> = {
  "+": (left: number, right: number) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
  "**": (left, right) => left ** right,
  "&": (left, right) => left & right,
  "|": (left, right) => left | right,
  "=": (left, right) => left === right,
  "<>": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

/** Gives all that is stored or printed, and then how the run ended. */
export async function runSteps(
  program: Program,
  seed: number,
  fuel: number,
  observer: Observer = {},
) {
  const { machine } = program;
  const runtime = (await import(`../../packages/runtime/src/${machine.runtime}.ts`)) as Runtime;
  const runner = new Runner(program, runtime, seed, observer);
  const data: Record<number, unknown[]> = {};
  for (const { origin, items } of program.data) {
    (data[origin.line.number] ??= []).push(
      ...items.map((it) => (it.quoted ? { quoted: it.text } : it.text)),
    );
  }
  const main = runtime.program(() => runner.run(fuel), { data, numbers: machine.numbers });
  const outcome = await (main as (host: unknown) => Promise<{ error?: Error }>)(
    scriptedHost({ seed }),
  );
  return [...runner.trace, outcome.error?.message ?? "no error"];
}

class Runner {
  readonly trace: string[] = [];
  private readonly variables = new Map<Variable, unknown>();
  private readonly functions = new Map<UserFunction, Definition>();
  private readonly random;
  private place: Step | Definition;

  constructor(
    private readonly program: Program,
    private readonly runtime: Runtime,
    seed: number,
    private readonly observer: Observer,
  ) {
    this.random = seeded(seed);
    this.place = program.entry;
  }

  run(fuel: number) {
    let calls: { step: Step; locals: [Variable, unknown][] }[] = [];
    let step = this.program.entry;
    for (let left = fuel; left > 0; left--) {
      const { operation } = step;
      let index = 0;
      this.place = step;
      if (operation.kind === "act") {
        this.perform(operation.action);
      } else if (operation.kind === "attempt") {
        index = this.attempt(operation.action, operation.caught);
      } else if (operation.kind === "branch") {
        index = this.evaluate(operation.condition) ? 0 : 1;
      } else if (operation.kind === "select") {
        const found = operation.cases.indexOf(this.evaluate(operation.value) as number);
        index = found < 0 ? operation.cases.length : found;
      } else if (operation.kind === "call") {
        calls.push({ step, locals: [...this.variables].filter(([it]) => it.perCall) });
        step = operation.callee;
        continue;
      } else if (operation.kind === "return") {
        const call = calls.pop() ?? this.runtime.fail("RG");
        for (const [variable, value] of call.locals) this.variables.set(variable, value);
        step = call.step;
      } else if (operation.kind === "clear") {
        calls = [];
        this.variables.clear();
        this.functions.clear();
      } else if (operation.kind === "for") {
        if (operation.entered && !this.evaluate(operation.loop.test))
          throw new Error("Not entered");
      } else if (operation.kind !== "skip") {
        return void (operation.kind === "fail" && this.runtime.fail(operation.message));
      }
      this.observer.edge?.(step, index);
      step = step.next[index];
    }
  }

  private attempt(action: Action, caught: Expression) {
    try {
      this.perform(action);
      return 0;
    } catch (error) {
      if ((error as Error).name !== "BasicError" || caught.kind !== "builtin") throw error;
      this.call(caught.builtin, [error, ...caught.args.map((it) => this.evaluate(it))]);
      return 1;
    }
  }

  private perform(action: Action) {
    if (action.kind === "assign") {
      const place = this.locate(action.target);
      place.value = this.note(this.evaluate(action.value));
    } else if (action.kind === "print") {
      for (const item of action.items) this.note(this.evaluate(item));
    } else if (action.kind === "evaluate") {
      this.evaluate(action.expression);
    } else if (action.kind === "input") {
      for (const { target, convert } of action.fields) {
        const { type } = target.kind === "variable" ? target.variable : target.array;
        const answer = this.answer(type);
        this.locate(target).value = convert ? this.call(convert, [answer]) : answer;
      }
    } else if (action.kind === "dim") {
      (this.read(action.array) as Elements).dim(...action.bounds.map((it) => this.evaluate(it)));
    } else if (action.kind === "define") {
      this.functions.set(action.callee, action.definition);
    }
  }

  private answer(type: string): unknown {
    if (type === "string") return this.random.pick(STRING_ANSWERS);
    const typed = this.random.pick(NUMBER_ANSWERS);
    if (type === "double") return this.runtime.double(typed);
    return this.program.machine.numbers === "native" ? Number(typed) : this.runtime.num(typed);
  }

  private note(value: unknown) {
    if (typeof value !== "object" && typeof value !== "function") this.trace.push(String(value));
    return value;
  }

  private read(variable: Variable): unknown {
    if (!this.variables.has(variable)) {
      const { type, isArray } = variable;
      const empty = type === "double" ? this.runtime.double("0") : type === "string" ? "" : 0;
      this.variables.set(variable, isArray ? this.runtime[`${type}Array`]() : empty);
    }
    return this.variables.get(variable);
  }

  private locate(target: Target): { value: unknown } {
    if (target.kind === "element") {
      const subscripts = target.subscripts.map((it) => this.evaluate(it));
      return this.trusting(target, () => (this.read(target.array) as Elements).at(...subscripts));
    }
    const { variables } = this;
    return {
      set value(value: unknown) {
        variables.set(target.variable, value);
      },
    };
  }

  /** An error in what is marked safe is no BASIC error, but a false proof. */
  private trusting<Result>({ safe }: { safe?: boolean }, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const isFalseProof = safe && (error as Error).name === "BasicError";
      throw isFalseProof ? new Error("Marked safe, but failed", { cause: error }) : error;
    }
  }

  private call({ name, constant, waits, result, range }: Builtin, args: unknown[]): unknown {
    if (waits)
      return result === "string" ? this.random.pick(["Y", "N", "1", " "]) : (range?.min ?? 0);
    if (name.startsWith("Math.")) return (Math as unknown as Runtime)[name.slice(5)](...args);
    return constant ? this.runtime[name] : this.runtime[name](...args);
  }

  private evaluate(expression: Expression): unknown {
    const value = this.work(expression);
    this.observer.value?.(expression, value, this.place);
    return value;
  }

  private work(part: Expression): unknown {
    switch (part.kind) {
      case "number":
        return part.reader ? this.call(part.reader, [part.text ?? part.value]) : part.value;
      case "string":
      case "boolean":
        return part.value;
      case "variable":
        return this.read(part.variable);
      case "element":
        return this.locate(part).value;
      case "negate":
        return -(this.evaluate(part.operand) as number);
      case "not":
        return !this.evaluate(part.operand);
      case "truth":
        return this.evaluate(part.operand) ? this.program.machine.trueValue : 0;
      case "logical":
        if (part.operator === "and") return this.evaluate(part.left) && this.evaluate(part.right);
        return this.evaluate(part.left) || this.evaluate(part.right);
      case "conditional":
        return this.evaluate(this.evaluate(part.condition) ? part.then : part.otherwise);
      case "arithmetic":
      case "compare":
      case "bitwise": {
        const [left, right] = [this.evaluate(part.left), this.evaluate(part.right)] as never[];
        if (part.kind !== "arithmetic" || !part.helper)
          return OPERATORS[part.operator](left, right);
        const { helper } = part;
        return this.trusting(part, () => this.call(helper, [left, right]));
      }
      case "builtin": {
        const args = part.args.map((it) => this.evaluate(it));
        return this.trusting(part, () => this.call(part.builtin, args));
      }
      case "userCall":
        return this.callFunction(
          part.callee,
          part.args.map((it) => this.evaluate(it)),
        );
      case "newArray":
        return this.runtime[`${part.type}Array`](...part.bounds.map((it) => this.evaluate(it)));
      case "routineCall":
        throw new Error("Only structured code calls routines");
    }
  }

  private callFunction(callee: UserFunction, args: unknown[]) {
    const definition = this.functions.get(callee) ?? this.runtime.undefinedFunction();
    const { parameters, body } = definition;
    const [caller, saved] = [this.place, parameters.map((it) => this.read(it))];
    parameters.forEach((it, index) => this.variables.set(it, args[index]));
    this.place = definition;
    const value = this.evaluate(body);
    this.place = caller;
    parameters.forEach((it, index) => this.variables.set(it, saved[index]));
    return value;
  }
}
