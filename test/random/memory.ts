// The interpreter's variables, and the values of its formulas.
import type { Dialect } from "@ungoto/api";
import type { NumberArray, StringArray } from "@ungoto/runtime/altair";
import { isString, type Formula, type Statement, type Target } from "./language.ts";
import { machineOf, type Machine, type Numbers } from "./machines.ts";

/** The interpreter cannot say what the machine would do. */
export class Undecided extends Error {}

const COMPARISONS: Record<string, <Value>(left: Value, right: Value) => boolean> = {
  "=": (left, right) => left === right,
  "<>": (left, right) => left !== right,
  "<": (left, right) => left < right,
  ">=": (left, right) => left >= right,
};

const FUNCTIONS: Record<string, (argument: number) => number> = {
  INT: Math.floor,
  ABS: Math.abs,
  SGN: Math.sign,
  "-": (argument) => -argument,
};

const POCKET_CELLS = 204;

export class Memory {
  definition?: Extract<Statement, { kind: "def" }>;
  errorLine = 0;
  errorCode = 0;
  private dialect: Dialect;
  private numbers: Numbers;
  private machine: Machine;
  private variables = new Map<string, { value: number }>();
  private arrays = new Map<string, NumberArray>();
  private strings = new Map<string, { value: string }>();
  private stringArrays = new Map<string, StringArray>();

  constructor(dialect: Dialect, numbers: Numbers) {
    this.dialect = dialect;
    this.numbers = numbers;
    this.machine = machineOf(dialect, numbers);
  }

  clear() {
    const { runtime, declares } = this.machine;
    this.variables.clear();
    this.arrays.clear();
    this.strings.clear();
    this.stringArrays.clear();
    if (!declares) this.definition = undefined;
    ("clear" in runtime ? (runtime.clear as () => void) : runtime.restore)();
  }

  array(name: string) {
    const bounds = this.dialect === "pocket" ? [POCKET_CELLS] : this.machine.declares ? [10] : [];
    if (!this.arrays.has(name)) this.arrays.set(name, this.machine.runtime.numberArray(...bounds));
    return this.arrays.get(name)!;
  }

  variable(name: string): { value: number } {
    if (this.dialect === "pocket") return this.array("A").at(name.charCodeAt(0) - 64);
    if (!this.variables.has(name)) this.variables.set(name, { value: 0 });
    return this.variables.get(name)!;
  }

  cell(target: Target) {
    if (target.kind === "variable") return this.variable(target.name);
    return this.array(target.name).at(this.value(target.index));
  }

  stringCell(target: Target): { value: string } {
    const { name } = target;
    const { runtime, declares } = this.machine;
    if (target.kind === "variable") {
      if (!this.strings.has(name)) this.strings.set(name, { value: "" });
      return this.strings.get(name)!;
    }
    if (!this.stringArrays.has(name))
      this.stringArrays.set(name, runtime.stringArray(...(declares ? [10] : [])));
    return this.stringArrays.get(name)!.at(this.value(target.index));
  }

  /** Only QBasic works out the value before it finds the target. */
  assign(target: Target, valueOf: () => number | string) {
    const early = this.dialect === "qbasic" ? valueOf() : undefined;
    const cell = isString(target) ? this.stringCell(target) : this.cell(target);
    cell.value = early ?? valueOf();
  }

  string(formula: Formula): string {
    const { runtime } = this.machine;
    if (formula.kind === "string") return formula.text;
    if (formula.kind === "binary") {
      const [left, right] = [formula.left, formula.right].map((side) => this.string(side));
      // QBasic's string space, which would have run out by now, is not rationed.
      if (this.dialect === "qbasic" && left.length + right.length > 32767) throw new Undecided();
      return runtime.concat(left, right);
    }
    if (formula.kind !== "stringFunction") return this.stringCell(formula as Target).value;
    const [first, ...rest] = formula.operands;
    if (formula.name === "CHR$") return runtime.chr(this.value(first));
    if (formula.name === "STR$") return runtime.str(this.value(first));
    const cut = { LEFT$: runtime.left, RIGHT$: runtime.right }[formula.name] ?? runtime.mid;
    const whole = this.string(first);
    return cut(whole, ...(rest.map(this.value) as [number]));
  }

  stored(formula: Formula) {
    return this.machine.stored(this.value(formula));
  }

  value = (formula: Formula): number => {
    const { machine } = this;
    switch (formula.kind) {
      case "number":
        return machine.literal(formula.text);
      case "draw":
        return machine.runtime.rnd(machine.draw === "RND(0)" ? 0 : 1);
      case "errorLine":
        return this.errorLine;
      case "errorCode":
        return this.errorCode;
      case "binary":
        return this.operate(formula);
      case "function":
        if (formula.name === "FNA") return this.call(formula.argument);
        if (formula.name !== "NOT") return FUNCTIONS[formula.name](this.value(formula.argument));
        if (machine.logic === "bits") return machine.runtime.not(this.value(formula.argument));
        return Number(this.value(formula.argument) === 0);
      case "stringFunction": {
        const text = this.string(formula.operands[0]);
        if (formula.name === "LEN") return text.length;
        return formula.name === "ASC" ? machine.runtime.asc(text) : machine.val!(text);
      }
      default:
        return this.cell(formula as Target).value;
    }
  };

  private operate({ operator, ...sides }: Extract<Formula, { kind: "binary" }>) {
    const { asLeft, compared, truth, operators, logic, runtime } = this.machine;
    if (isString(sides.left))
      return COMPARISONS[operator](this.string(sides.left), this.string(sides.right)) ? truth : 0;
    const left = asLeft(this.value(sides.left));
    const right = this.value(sides.right);
    // QBasic's 11 further bits are not modelled, and can show once a double has none to spare.
    const isFull = (value: number) =>
      Math.fround(value - Math.fround(value)) !== value - Math.fround(value);
    if (this.dialect === "qbasic" && this.numbers === "exact" && [left, right].some(isFull))
      throw new Undecided();
    if (operator in COMPARISONS) return COMPARISONS[operator](left, compared(right)) ? truth : 0;
    if (operator === "AND" || operator === "OR") {
      if (logic === "bits") return (operator === "AND" ? runtime.and : runtime.or)(left, right);
      return Number(Boolean(operator === "AND" ? left && right : left || right));
    }
    const result = operators[operator as keyof typeof operators](left, right);
    // Native mode reports an overflow only where the number is shown.
    if (this.numbers === "native" && Math.abs(result) > 1e38) throw new Undecided();
    // Between whole literals and lengths QBasic works in INTEGER or LONG, which is not modelled.
    if (this.dialect === "qbasic" && Math.abs(result) > 32767 && mayBeInteger(sides.left))
      throw new Undecided();
    return result;
  }

  private call(formula: Formula) {
    const { runtime, errors } = this.machine;
    const argument = this.stored(formula);
    const { parameter, body } = this.definition ?? runtime.fail(errors.function!);
    const cell = this.variable(parameter);
    const saved = cell.value;
    cell.value = argument;
    try {
      const result = this.stored(body);
      cell.value = saved;
      return result;
    } catch (error) {
      // Only GW-BASIC keeps its parameters apart from the variables.
      if (this.dialect === "gwbasic") cell.value = saved;
      // There a function is a procedure, with a line and statements of its own for a handler.
      throw this.dialect === "qbasic" ? new Undecided() : error;
    }
  }
}

function mayBeInteger(formula: Formula) {
  const parts = JSON.stringify(formula);
  return parts.includes('"stringFunction"') || !/"variable"|"element"/.test(parts);
}
