import type { Routine, Variable } from "@ungoto/lower/ir";
import type { Statement, StructuredFunction } from "../tree.ts";
import type { Census } from "./census.ts";
import { isNeededBy } from "./liveness.ts";

/** How a variable gets by without module level: each function has its own, and hands it on. */
export interface Passing {
  users: StructuredFunction[];
  /** The functions that take it as a parameter, and those that give it as their result. */
  takers: Set<Routine>;
  givers: Set<Routine>;
  /** The calls after which its value is needed. */
  neededAfter: Set<Statement>;
}

/** A variable that more functions than this use is the program's shared state. */
const MOST_USERS = 4;
const MOST_PARAMETERS = 4;

/** Nothing, if the variable has to be shared. */
export function planPassing(variable: Variable, census: Census): Passing | undefined {
  const users = [...(census.users.get(variable) ?? [])];
  const isDeclared = variable.position !== undefined;
  if (!isDeclared && users.length > (variable.isArray ? 1 : MOST_USERS)) return undefined;
  if (!census.affords(variable, users)) return undefined;
  if (isDeclared) return planAmong(users, variable, census);
  const direct = planAmong(users, variable, census);
  if (direct || users.length !== 2) return direct;
  // What one function works out for the next can go by way of the function that calls both.
  const callers = new Set(users.flatMap(({ routine }) => census.callersOf(routine)));
  const between = callers.size === 1 ? census.functionOf([...callers][0]) : undefined;
  return between && !users.includes(between) && census.affords(variable, [...users, between])
    ? planAmong([...users, between], variable, census)
    : undefined;
}

function planAmong(
  all: StructuredFunction[],
  variable: Variable,
  census: Census,
): Passing | undefined {
  // What the author declared as a parameter or result stays one, however widely it is used.
  const isDeclared = variable.position !== undefined;
  const users = all.length === 1 || isDeclared ? all : census.callersFirst(all);
  if (!users) return undefined;
  const routines = new Set(users.map(({ routine }) => routine));
  const isAlone = users.length === 1 && (variable.perCall || !census.isRecursive(users[0].routine));
  const changing = isAlone ? new Set<Routine>() : census.changing(variable);
  const passing: Passing = { users, takers: new Set(), givers: new Set(), neededAfter: new Set() };
  const { takers, givers, neededAfter } = passing;

  const overCall = (callee: Routine, after: boolean, statement: Statement): boolean => {
    if (after) neededAfter.add(statement);
    if (after && changing.has(callee)) givers.add(callee);
    return takers.has(callee) || (after && !changing.has(callee));
  };
  const visit = ({ routine, body }: StructuredFunction): void => {
    const isNeeded = isNeededBy(body, { variable, atReturn: givers.has(routine), overCall });
    if (isNeeded && routine.kind !== "main") takers.add(routine);
  };
  for (let size = -1; size !== takers.size + givers.size;) {
    size = takers.size + givers.size;
    users.forEach(visit);
  }

  const isKnown = (routine: Routine): boolean =>
    users.length > 1 &&
    routines.has(routine) &&
    census.callersOf(routine).every((c) => routines.has(c));
  const canTake = (routine: Routine): boolean =>
    isKnown(routine) && (isDeclared || routine.parameters.length < MOST_PARAMETERS);
  const canGive = (routine: Routine): boolean =>
    isKnown(routine) && !variable.isArray && census.canGiveResult(routine);
  return [...takers].every(canTake) && [...givers].every(canGive) ? passing : undefined;
}
