import { append } from "@ungoto/base";
import type { Routine, Variable } from "@ungoto/lower/ir";
import type { Census } from "./census.ts";
import type { Passing } from "./passing.ts";

/** A function that uses this much of the state gains nothing by being handed a little more. */
const MUCH_STATE = 6;
export const MOST_PARAMETERS = 4;
const MOST_RESULTS = 3;

/**
 * The plans that leave every function a signature that reads well. Of too many parameters or results,
 * those that are handed about most widely go to module level. `state` is what is there already.
 */
export function fitSignatures(plans: Passing[], state: Variable[], census: Census): Set<Passing> {
  const kept = new Set(plans);
  const changesState = new Set<Routine>();
  const stateUsed = new Map<Routine, number>();
  const share = (variable: Variable): void => {
    for (const {
      isStore,
      user: { routine },
    } of census.uses.get(variable) ?? []) {
      if (isStore && !variable.isArray) changesState.add(routine);
      stateUsed.set(routine, (stateUsed.get(routine) ?? 0) + 1);
    }
  };
  state.forEach(share);
  const taken = new Map<Routine, Passing[]>();
  const given = new Map<Routine, Passing[]>();
  for (const plan of plans) {
    for (const routine of plan.takers) append(taken, routine, plan);
    for (const routine of plan.givers) append(given, routine, plan);
  }
  const isDeclared = ({ variable }: Passing): boolean => variable.position !== undefined;
  const width = ({ takers, givers }: Passing): number => takers.size + givers.size;
  const drop = (plan: Passing): void => {
    if (kept.delete(plan)) share(plan.variable);
  };
  const open = (list: Passing[]): Passing[] =>
    list.filter((plan) => kept.has(plan) && !isDeclared(plan));
  for (const [routine, all] of given) {
    const declared = all.filter(isDeclared).length;
    const outputs = open(all);
    // What it takes only to change and hand back is state, unless that is all that it does.
    const isBusy = declared + outputs.length > 1 || changesState.has(routine);
    const isAnswer = routine.purpose === "question";
    for (const plan of outputs) if (isBusy && !isAnswer && plan.takers.has(routine)) drop(plan);
    const left = open(all).sort((first, second) => width(second) - width(first));
    // Very many results are the state being set up, and some of them would be an odd choice.
    const room = declared > 0 || left.length > MOST_RESULTS + 1 ? 0 : MOST_RESULTS;
    left.slice(0, Math.max(0, left.length - room)).forEach(drop);
  }
  for (const [routine, all] of taken) {
    const left = open(all).sort((first, second) => width(second) - width(first));
    const room = Math.max(
      0,
      MOST_PARAMETERS - routine.parameters.length - all.filter(isDeclared).length,
    );
    left.slice(0, Math.max(0, left.length - room)).forEach(drop);
  }
  for (const routine of new Set([...taken.keys(), ...given.keys()])) {
    const [caller, another] = census.calls.callersOf(routine);
    const isCalledOnce =
      !another && census.users.get(caller)?.calls.get(routine)?.statements.length === 1;
    if (!isCalledOnce || (stateUsed.get(routine) ?? 0) < MUCH_STATE) continue;
    open([...(taken.get(routine) ?? []), ...(given.get(routine) ?? [])]).forEach(drop);
  }
  return kept;
}
