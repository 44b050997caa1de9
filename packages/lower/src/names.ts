import type { ValueType } from "@ungoto/syntax/builtin";
import type { BasicType } from "@ungoto/syntax/dialects/dialect";
import type { NumberMode } from "@ungoto/syntax/listing";
import type { Name } from "@ungoto/syntax/parse/tree";
import type { UserFunction, Variable } from "./ir/expression.ts";

const MARKS: Record<BasicType, string> = { integer: "%", single: "!", double: "#", string: "$" };

export function markedType({ suffix }: Name): BasicType | undefined {
  return (Object.keys(MARKS) as BasicType[]).find((type) => MARKS[type] === suffix);
}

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
  private readonly byKey = new Map<string, Variable>();
  /** Each of the listing's variables by its name as the machine knows it: `A!`, `B$()`. */
  readonly keys = new Map<Variable, string>();
  private readonly numbers: NumberMode;

  constructor(numbers: NumberMode) {
    this.numbers = numbers;
  }

  variable(name: Name, type: BasicType, isArray = false): Variable {
    const key = keyOf(name, type) + (isArray ? "()" : "");
    let variable = this.byKey.get(key);
    if (!variable) {
      variable = this.create(name.spelling, valueType(type, this.numbers), "listing");
      variable.isArray = isArray;
      this.byKey.set(key, variable);
      this.keys.set(variable, key);
    }
    return variable;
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
      this.byKey.get(name) ?? Object.assign(this.create(name, type, "control"), { note });
    this.byKey.set(name, variable);
    return variable;
  }

  /** `form` tells apart the definitions that one function cannot stand for. */
  userFunction(name: Name, type: BasicType, form = 0): UserFunction {
    const key = keyOf(name, type) + (form || "");
    let callee = this.functions.get(key);
    if (!callee) {
      callee = {
        name: `FN${name.spelling}`,
        result: valueType(type, this.numbers),
        definitions: [],
      };
      this.functions.set(key, callee);
    }
    return callee;
  }
}
