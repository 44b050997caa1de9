import { append, Groups } from "@ungoto/base";
import { variablesIn, type Variable } from "@ungoto/lower/ir";
import {
  actionsOf,
  forEachStatement,
  headOf,
  liveBefore,
  type Statement,
  type StructuredFunction,
} from "../tree.ts";
import { addMentioned, reads, replaces } from "./accesses.ts";

/** Within one function, stores of a variable together with all the reads that can see them. */
export interface LocalWeb {
  stores: Statement[];
  reads: Statement[];
  /** A read can see the value that the variable has on entry. */
  isEntered: boolean;
}

/** For each of the variables, the statements that themselves mention it, in the order written. */
export function mentionsIn(
  body: Statement[],
  variables: readonly Variable[],
): Map<Variable, Statement[]> {
  const mentions = new Map(variables.map((variable): [Variable, Statement[]] => [variable, []]));
  forEachStatement(body, (statement) => {
    const add = (variable: Variable): void => {
      const list = mentions.get(variable);
      if (list && list.at(-1) !== statement) list.push(statement);
    };
    addMentioned(statement, { add });
  });
  return mentions;
}

/** With `carriesOn`, a statement that reads the variable and stores it has both in one web. */
export function websOf(
  { body }: StructuredFunction,
  variable: Variable,
  mentions: Statement[],
  carriesOn: boolean,
): LocalWeb[] {
  // A statement's read is twice its place among the mentions, and its store is one more.
  const places = new Map(mentions.map((statement, at) => [statement, 2 * at]));
  const groups = new Groups(2 * mentions.length);
  const NOTHING = -1;
  const union = (first: number, second: number): number => {
    if (first !== NOTHING && second !== NOTHING) groups.join(first, second);
    return Math.max(first, second);
  };
  const isRead = (statement: Statement): boolean => {
    const head = headOf(statement);
    return (
      actionsOf(statement).some((action) => reads(action, variable)) ||
      (!!head && variablesIn(head).has(variable))
    );
  };
  const entered = liveBefore<number>(body, {
    nothing: NOTHING,
    atReturn: NOTHING,
    union,
    beforeAction(action, after, statement) {
      const place = places.get(statement);
      if (place === undefined) return after;
      const isStore = replaces(action, variable);
      if (isStore) union(place + 1, after);
      return union(isStore ? NOTHING : after, reads(action, variable) ? place : NOTHING);
    },
    beforeHead: (head, after, statement) =>
      places.has(statement) && variablesIn(head).has(variable)
        ? union(after, places.get(statement) as number)
        : after,
  });
  const nodes = mentions.flatMap((statement, at) => {
    const isStore = actionsOf(statement).some((action) => replaces(action, variable));
    const isAssign = statement.kind === "act" && statement.action.kind === "assign";
    const own = [...(isRead(statement) ? [2 * at] : []), ...(isStore ? [2 * at + 1] : [])];
    if (own.length > 1 && (carriesOn || !isAssign)) groups.join(2 * at, 2 * at + 1);
    return own;
  });
  const webs = new Map<number, number[]>();
  for (const node of nodes) append(webs, groups.find(node), node);
  return [...webs].map(([group, members]) => ({
    stores: members.filter((node) => node % 2 === 1).map((node) => mentions[node >> 1]),
    reads: members.filter((node) => node % 2 === 0).map((node) => mentions[node >> 1]),
    isEntered: entered !== NOTHING && groups.find(entered) === group,
  }));
}
