import {
  expressionsOf,
  somePart,
  targetsOf,
  variableOf,
  type Action,
  type Expression,
} from "@ungoto/lower/ir";
import type { Exit } from "../blocks/graph.ts";
import { itemsIn, type Region } from "./region.ts";

/** How many of a region's statements do each kind of thing. */
export interface Deeds {
  prints: number;
  /** Those of the prints that hold words, and nothing that varies. */
  texts: number;
  asks: number;
  calls: number;
  /** It stores in an element, or makes an array. */
  fills: number;
  /** It stores in a plain variable, otherwise than by INPUT. */
  stores: number;
  /** Anything else that can be seen or heard. */
  others: number;
}

export function isText(action: Action): boolean {
  if (action.kind !== "print") return false;
  const varies = ({ kind }: Expression): boolean => kind === "variable" || kind === "element";
  const isWords = (item: Expression): boolean => item.kind === "string" && item.value.length > 3;
  return (
    action.items.some((item) => somePart(item, isWords)) &&
    !action.items.some((item) => somePart(item, varies))
  );
}

/** What the exit evaluates to choose its way. */
export function testedBy(exit: Exit): Expression[] {
  if (exit.kind === "branch") return [exit.condition];
  return exit.kind === "select" ? [exit.value] : [];
}

export function deedsOf(region: Pick<Region, "blocks" | "from">): Deeds {
  const deeds = { prints: 0, texts: 0, asks: 0, calls: 0, fills: 0, stores: 0, others: 0 };
  const look = (part: Expression): void => {
    if (part.kind === "routineCall") deeds.calls++;
    if (part.kind !== "builtin") return;
    const { waits, result, effect } = part.builtin;
    if (waits && result !== "void") deeds.asks++;
    else if (effect === "writes" || effect === "data") deeds.others++;
  };
  for (const { action } of itemsIn(region)) {
    if (action.kind === "print") deeds.prints++;
    else if (action.kind === "input") deeds.asks++;
    else if (action.kind === "assign" && !variableOf(action.target).isArray) deeds.stores++;
    else if (action.kind === "dim" || targetsOf(action).length > 0) deeds.fills++;
    else if (action.kind === "define" || action.kind === "undefine") deeds.others++;
    if (isText(action)) deeds.texts++;
    for (const expression of expressionsOf(action)) somePart(expression, look);
  }
  for (const { exit } of region.blocks) for (const test of testedBy(exit)) somePart(test, look);
  return deeds;
}

/** Whether it does nothing but work things out. */
export function onlyDecides({ prints, asks, calls, fills, others }: Deeds): boolean {
  return prints + asks + calls + fills + others === 0;
}
