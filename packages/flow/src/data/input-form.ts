import {
  constantOf,
  isHarmless,
  operandsOf,
  typeOf,
  variableOf,
  variablesIn,
  writtenBy,
  type ActionOf,
  type Target,
} from "@ungoto/lower/ir";

function areDistinct(first: Target, second: Target): boolean {
  if (variableOf(first) !== variableOf(second)) return true;
  const others = operandsOf(second).map(constantOf);
  return operandsOf(first)
    .map(constantOf)
    .some((one, index) => Math.abs((one ?? NaN) - (others[index] ?? NaN)) >= 1);
}

/** Whether an INPUT must store each answer as it is read, rather than all of them at the end. */
export function isStoredByCallback(action: ActionOf<"input">): boolean {
  const { fields } = action;
  if (action.isWatched) return true;
  const written = writtenBy(action);
  return fields.some(({ target, convert }, index) => {
    if (typeOf(target) === "double" && fields.length > 1) return true;
    if (convert && (convert.fails || fields.length > 1)) return true;
    if (fields.slice(0, index).some((other) => !areDistinct(other.target, target))) return true;
    const read = operandsOf(target).flatMap((subscript) => [...variablesIn(subscript)]);
    return !isHarmless(target) || read.some((variable) => written.includes(variable));
  });
}
