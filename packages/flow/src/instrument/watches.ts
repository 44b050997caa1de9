import { InputError } from "@ungoto/base";
import {
  actionOf,
  constantOf,
  targetsOf,
  variableOf,
  type Expression,
  type Step,
  type Variable,
} from "@ungoto/lower/ir";

const WHOLE_ARRAY = /\(\s*\)$/;
const REFERENCE = /^[a-z][\w.]*[$%!#&]?\s*(\([\d\s,-]*\))?$/i;

/** An assignment that names what is to be watched. */
export function statementNaming(label: string): string {
  const reference = label.toUpperCase().replace(WHOLE_ARRAY, "(1)");
  return `LET ${reference}=${reference}`;
}

export function checkWatch(label: string): void {
  if (!REFERENCE.test(label)) {
    throw new InputError(
      `Cannot watch ${label}. Name a variable, an element or an array, as in A$, W(1,4) or W().`,
    );
  }
}

/** A variable that is converted as an element has a named constant for its subscript. */
function fixedValueOf(subscript: Expression): number {
  return (
    (subscript.kind === "builtin" ? subscript.builtin.range?.min : constantOf(subscript)) ?? NaN
  );
}

export interface Watched {
  variables: Variable[];
  subscripts?: number[];
}

/** What that assignment turned out to name. */
export function watchedBy(label: string, steps: Step[]): Watched {
  const [target] = steps.flatMap(({ operation }) => {
    const action = actionOf(operation);
    return action ? targetsOf(action).filter((one) => variableOf(one).role === "listing") : [];
  });
  if (!target)
    throw new InputError(`Cannot watch ${label}: the machine keeps it, not the program.`);
  const variables = [variableOf(target)];
  if (target.kind === "variable") return { variables, subscripts: [] };
  return WHOLE_ARRAY.test(label)
    ? { variables }
    : { variables, subscripts: target.subscripts.map(fixedValueOf) };
}

/** Where each procedure has variables of its own, a name stands for all that have it. */
export function watchedEverywhere(label: string, all: Variable[]): Watched {
  const [name, list] = label.toUpperCase().split(/\s*[()]/);
  const named = all.filter((one) =>
    [one.name, one.name.replace(/[%!#&]$/, "")].some((spelling) => spelling.toUpperCase() === name),
  );
  const variables = named.filter(({ isArray }) => isArray || list === undefined);
  if (variables.length === 0) {
    throw new InputError(
      `Cannot watch ${label}: the listing has no ${list === undefined ? "variable" : "array"} ${name}.`,
    );
  }
  return list?.trim() ? { variables, subscripts: list.split(",").map(Number) } : { variables };
}
