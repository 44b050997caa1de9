import { memoize } from "@ungoto/base";
import type { NumberMode, ValueType } from "@ungoto/syntax";
import type { BasicType } from "@ungoto/syntax/dialects";
import type { Name } from "@ungoto/syntax/parse";
import type { UserFunction, Variable } from "./ir/expression.ts";

const MARKS: Record<BasicType, string> = { integer: "%", single: "!", double: "#", string: "$" };

export const MARKED: Record<string, BasicType | undefined> = {
  "%": "integer",
  "!": "single",
  "#": "double",
  $: "string",
};

export function keyOf(name: Name, type: BasicType): string {
  return name.stem + MARKS[type];
}

export function valueType(type: BasicType, numbers: NumberMode): ValueType {
  return type === "string" || (type === "double" && numbers === "exact") ? type : "number";
}

/** One object for each variable and function of the listing, and for those that lowering adds. */
export class Names {
  readonly variables: Variable[] = [];
  readonly functions = new Map<string, UserFunction>();
  /** By type, each stem's plain variable and its array. */
  private readonly byStem = memoize<BasicType, Map<string, Variable[]>>(() => new Map());
  private readonly controls = new Map<string, Variable>();
  /** Each of the listing's variables by its name as the machine knows it: `A!`, `B$()`. */
  readonly keys = new Map<Variable, string>();
  private readonly numbers: NumberMode;

  constructor(numbers: NumberMode) {
    this.numbers = numbers;
  }

  variable(name: Name, type: BasicType, isArray = false): Variable {
    let pair = this.byStem(type).get(name.stem);
    if (!pair) this.byStem(type).set(name.stem, (pair = []));
    const known = pair[isArray ? 1 : 0];
    if (known) return known;
    const variable = this.create(name.spelling, valueType(type, this.numbers), "listing");
    variable.isArray = isArray;
    this.keys.set(variable, keyOf(name, type) + (isArray ? "()" : ""));
    return (pair[isArray ? 1 : 0] = variable);
  }

  create(name: string, type: ValueType, role: Variable["role"]): Variable {
    const variable: Variable = { name, type, isArray: false, role };
    if (role === "bound") variable.perCall = true;
    this.variables.push(variable);
    return variable;
  }

  /** A variable that stands for some state of the interpreter's own, and is known by its name. */
  control(name: string, type: ValueType, note: string): Variable {
    const variable =
      this.controls.get(name) ?? Object.assign(this.create(name, type, "control"), { note });
    this.controls.set(name, variable);
    return variable;
  }

  /** `form` tells apart the definitions that one function cannot stand for. */
  userFunction(name: Name, type: BasicType, form = 0): UserFunction {
    const key = keyOf(name, type) + (form || "");
    const result = valueType(type, this.numbers);
    const callee = this.functions.get(key) ?? {
      name: `FN${name.spelling}`,
      result,
      definitions: [],
    };
    this.functions.set(key, callee);
    return callee;
  }
}
