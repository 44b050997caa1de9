import { constantOf, type Expression, type Variable } from "@ungoto/lower/ir";

/** The variables that stand for elements, found by an array and then by each subscript in turn. */
interface Path {
  variable: Variable;
  inner: Map<Variable | number, Path>;
}

const paths = new WeakMap<Variable, Path>();

const constants = new WeakMap<Variable, number>();

/** After `const j = 0`, `tsc` takes `a[j]` for `a[0]`. */
export function noteConstant(variable: Variable, value: number): void {
  constants.set(variable, value);
}

const lengths = new WeakMap<Variable, Variable>();

function lengthOf(text: Variable): Variable {
  const length = lengths.get(text) ?? { ...text, type: "number" };
  lengths.set(text, length);
  return length;
}

/** What `tsc` forgets when this is stored in. */
export function forgottenBy(target: Expression): Variable[] {
  const reference = referenceOf(target);
  return reference ? [reference, ...(lengths.has(reference) ? [lengthOf(reference)] : [])] : [];
}

/** What `tsc` narrows when this is tested: a variable, an element such as `a[i]`, or its `length`. */
export function referenceOf(expression: Expression): Variable | undefined {
  if (expression.kind === "variable") return expression.variable;
  if (expression.kind === "builtin" && expression.builtin.isMethod && expression.builtin.constant) {
    const text = referenceOf(expression.args[0]);
    return text && lengthOf(text);
  }
  if (expression.kind !== "element" || !expression.array.plainRank) return undefined;
  const { array, subscripts } = expression;
  const fresh = (): Path => ({ variable: { ...array }, inner: new Map() });
  let path = paths.get(array) ?? fresh();
  paths.set(array, path);
  for (const subscript of subscripts) {
    const key =
      subscript.kind === "variable"
        ? (constants.get(subscript.variable) ?? subscript.variable)
        : constantOf(subscript);
    if (key === undefined) return undefined;
    const inner = path.inner.get(key) ?? fresh();
    path.inner.set(key, inner);
    path = inner;
  }
  return path.variable;
}
