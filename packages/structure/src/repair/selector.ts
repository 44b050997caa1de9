import { numberLiteral, reference, type Expression } from "@ungoto/lower/ir";
import {
  assignment,
  codesFor,
  controlVariable,
  inListingOrder,
  listLines,
  branch,
  newBlock,
  NONE,
  passage,
  selection,
} from "../blocks/block.ts";
import type { Block } from "../blocks/graph.ts";

/**
 * Sends the jumps that `sources` make to any of `targets` through one block, which picks the
 * target by a variable that each jump sets. Changes the graph in place, and gives that block.
 */
export function funnel(sources: Iterable<Block>, targets: Block[], name = "next"): Block {
  const next = targets.toSorted(inListingOrder);
  const origins = next.map(({ origin }) => origin);
  const [origin] = origins;
  const codes = codesFor(origins);
  const isFlag = next.length === 2;
  const lines = listLines(origins, "or");
  const variable = isFlag
    ? controlVariable(`do${origin.line.number}`, "boolean", `Whether to go on at line ${lines}.`)
    : controlVariable(name, "number", `The line to go on at: ${lines}.`);
  const value = reference(variable);
  const exit = isFlag ? branch(value, origin) : selection(value, codes, origin);
  const chooser = newBlock(NONE, exit, next);
  const indexes = new Map(next.map((target, index) => [target, index]));
  for (const source of sources) {
    const setters = new Map<Block, Block>();
    source.next = source.next.map((target) => {
      const index = indexes.get(target);
      if (index === undefined) return target;
      const code: Expression = isFlag
        ? { kind: "boolean", value: index === 0 }
        : numberLiteral(codes[index]);
      const items = [assignment(variable, code, source.exit.origin)];
      if (!setters.has(target)) setters.set(target, passage(items, chooser, target.origin));
      return setters.get(target) as Block;
    });
  }
  return chooser;
}
