// The interpreter's variables, and the values of its formulas.
import type { Dialect } from "@ungoto/api/index";
import type { NumberArray } from "@ungoto/runtime/altair";
import type { Formula, Statement, Target } from "./language.ts";
import { MACHINES, type Machine } from "./machines.ts";

/** The interpreter cannot say what the machine would do. */
export class Undecided extends Error {}

const COMPARISONS: Record<string, (left: number, right: number) => boolean> = {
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
  private dialect: Dialect;
  private machine: Machine;
  private variables = new Map<string, { value: number }>();
  private arrays = new Map<string, NumberArray>();

  constructor(dialect: Dialect) {
    this.dialect = dialect;
    this.machine = MACHINES[dialect];
  }

  clear() {
    const { runtime, declares } = this.machine;
    this.variables.clear();
    this.arrays.clear();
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

  /** If the target and the value are both at fault, the value's error is raised, as the manual says. */
  assign(target: Target, valueOf: () => number) {
    const value = valueOf();
    this.cell(target).value = value;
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
      case "binary":
        return this.operate(formula);
      case "function":
        if (formula.name === "FNA") return this.call(formula.argument);
        if (formula.name !== "NOT") return FUNCTIONS[formula.name](this.value(formula.argument));
        if (machine.logic === "bits") return machine.runtime.not(this.value(formula.argument));
        return Number(this.value(formula.argument) === 0);
      default:
        return this.cell(formula).value;
    }
  };

  private operate({ operator, ...sides }: Extract<Formula, { kind: "binary" }>) {
    const { asLeft, compared, truth, operators, logic, runtime } = this.machine;
    const left = asLeft(this.value(sides.left));
    const right = this.value(sides.right);
    if (operator in COMPARISONS) return COMPARISONS[operator](left, compared(right)) ? truth : 0;
    if (operator === "AND" || operator === "OR") {
      if (logic === "bits") return (operator === "AND" ? runtime.and : runtime.or)(left, right);
      return Number(Boolean(operator === "AND" ? left && right : left || right));
    }
    const result = operators[operator as keyof typeof operators](left, right);
    // Between whole literals QBasic works in INTEGER or LONG, which is not modelled.
    if (this.dialect === "qbasic" && Math.abs(result) > 32767 && hasNoVariable(sides.left))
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
      return this.stored(body);
    } catch (error) {
      // There a function is a procedure, with a line and statements of its own for a handler.
      throw this.dialect === "qbasic" ? new Undecided() : error;
    } finally {
      cell.value = saved;
    }
  }
}

function hasNoVariable(formula: Formula) {
  return !/"variable"|"element"/.test(JSON.stringify(formula));
}
