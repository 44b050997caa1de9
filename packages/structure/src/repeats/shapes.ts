import {
  constantOf,
  expressionsOf,
  failsItself,
  operandsOf,
  somePart,
  targetsOf,
  typeOf,
  type Action,
  type Expression,
  type SourceStatement,
} from "@ungoto/lower/ir";
import { actionsOf, bodiesOf, headOf, type Statement } from "../tree.ts";

/** Code with its plain variables and its numbers left out. */
export interface Shape {
  /** Equal for equal shapes, and 0 for code that cannot be moved into a function. */
  id: number;
  /** What was left out, in the order written. */
  leaves: Expression[];
  /** Statements, and parts of expressions. */
  rows: number;
  parts: number;
  /** The statements in it that can raise an error. */
  failing: SourceStatement[];
  /** It calls a function of the program's. */
  calls: boolean;
}

/** Whether a function could take it as a parameter. */
export function isLeaf(part: Expression): boolean {
  if (part.kind !== "variable") return part.kind === "number" && !part.reader;
  return !part.variable.isArray && !part.variable.words && part.variable.type !== "opaque";
}

function blank(): Shape {
  return { id: 0, leaves: [], rows: 0, parts: 0, failing: [], calls: false };
}

/** Past this many statements, two pieces of code are not looked at as wholes. */
const MOST_ROWS = 60;

/** Works out shapes, and numbers them. */
export class Shapes {
  private readonly ids = new Map<unknown, number>();
  private readonly known = new Map<Statement, Shape>();
  private readonly printsFail: boolean;

  /** `printsFail` says that printing a number can overflow. */
  constructor(printsFail: boolean) {
    this.printsFail = printsFail;
  }

  ofExpression(expression: Expression, origin: SourceStatement): Shape {
    const shape = blank();
    shape.id = this.idOf(this.keyOf(expression, shape, origin));
    return shape;
  }

  of(statement: Statement): Shape {
    let shape = this.known.get(statement);
    if (!shape) this.known.set(statement, (shape = this.find(statement)));
    return shape;
  }

  private idOf(key: unknown): number {
    return this.ids.get(key) ?? this.ids.set(key, this.ids.size + 1).size;
  }

  private find(statement: Statement): Shape {
    const shape = blank();
    const { kind, origin } = statement;
    shape.rows = 1;
    const isFixed = kind === "try" || kind === "block" || kind === "fail" || kind === "declare";
    if (
      isFixed ||
      ("label" in statement && statement.label) ||
      ("breaks" in statement && statement.breaks)
    )
      return shape;
    let key: string = kind;
    if (statement.kind === "loop")
      key += `${!statement.init}${!statement.update}${!statement.testsLast}`;
    if (statement.kind === "switch") {
      const literals = statement.arms.map(({ values }) =>
        values.map((one) =>
          JSON.stringify([one.kind, "value" in one ? one.value : constantOf(one)]),
        ),
      );
      key += `${literals.join(";")} ${statement.lastValues?.length}`;
    }
    for (const action of actionsOf(statement)) {
      if (action.kind === "define" || action.kind === "undefine") return shape;
      key += this.actionKey(action, shape, origin);
    }
    const head = headOf(statement);
    const tester = statement.kind === "loop" ? (statement.testsLast ?? origin) : origin;
    if (head) key += this.keyOf(head, shape, tester);
    for (const body of bodiesOf(statement)) {
      key += "{";
      for (const inner of body) {
        const { id, leaves, rows, parts, failing, calls } = this.of(inner);
        if (id === 0 || (shape.rows += rows) > MOST_ROWS) return shape;
        key += `${id};`;
        shape.leaves.push(...leaves);
        shape.failing.push(...failing);
        shape.parts += parts;
        shape.calls ||= calls;
      }
    }
    shape.id = this.idOf(key);
    return shape;
  }

  private actionKey(action: Action, shape: Shape, origin: SourceStatement): string {
    if (action.kind === "input" || action.kind === "dim") shape.failing.push(origin);
    if (action.kind === "print" && (action.device || this.printsFail)) shape.failing.push(origin);
    const settings = Object.entries(action).flatMap(([name, value]) =>
      value === true ? name : [],
    );
    if (action.kind === "dim") settings.push(String(this.idOf(action.array)));
    if (action.kind === "comment") settings.push(action.text);
    if (action.kind === "print" && action.device) settings.push("device");
    if (action.kind === "input")
      settings.push(...action.fields.map(({ convert, old }) => `${convert?.name} ${!old}`));
    const targets = targetsOf(action);
    const others =
      action.kind === "assign"
        ? [action.value]
        : action.kind === "input"
          ? [action.prompt, ...action.fields.flatMap(({ old }) => old ?? [])]
          : expressionsOf(action);
    const parts = [...targets, ...others];
    return `${action.kind}[${settings}]${parts.map((part) => this.keyOf(part, shape, origin))}`;
  }

  private keyOf(part: Expression, shape: Shape, outer: SourceStatement): string {
    const origin = part.span?.statement ?? outer;
    const operands = (): string =>
      `(${operandsOf(part).map((one) => this.keyOf(one, shape, origin))})`;
    shape.parts++;
    const fails = part.kind === "userCall" ? somePart(part, failsItself) : failsItself(part);
    // A function of ours names its own lines.
    if (fails && part.kind !== "routineCall") shape.failing.push(origin);
    if (isLeaf(part)) {
      shape.leaves.push(part);
      return typeOf(part);
    }
    switch (part.kind) {
      case "number":
        return `${part.reader?.name} ${part.value} ${part.text}`;
      case "variable":
        return `#${this.idOf(part.variable)}`;
      case "string":
      case "boolean":
        return JSON.stringify(part.value);
      case "element":
        return `#${this.idOf(part.array)}${fails}${operands()}`;
      case "arithmetic":
        return `${part.operator}${part.helper?.name}${fails}${operands()}`;
      case "compare":
      case "logical":
      case "bitwise":
        return part.operator + operands();
      case "builtin":
        return `${part.builtin.name}${fails}${operands()}`;
      case "userCall":
      case "routineCall":
        shape.calls = true;
        return `#${this.idOf(part.kind === "userCall" ? part.callee : part.routine)}${operands()}`;
      case "object":
        return part.use.form + operands();
      case "newArray":
        return `#${this.idOf(part)}`;
      default:
        return part.kind + operands();
    }
  }
}
