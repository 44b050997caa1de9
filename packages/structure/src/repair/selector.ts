import { numberLiteral, reference, type Expression } from "@ungoto/lower/ir";
import {
  assignment,
  codesFor,
  controlVariable,
  inListingOrder,
  listLines,
  passage,
  redirect,
  type Block,
} from "../blocks/block.ts";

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
  const exit: Block["exit"] = isFlag
    ? { kind: "branch", condition: value, origin, steps: [] }
    : { kind: "select", value, cases: codes, origin, steps: [] };
  const chooser: Block = { items: [], exit, next, origin };
  const indexes = new Map(next.map((target, index) => [target, index]));
  for (const source of sources) {
    for (const target of new Set(source.next)) {
      const index = indexes.get(target);
      if (index === undefined) continue;
      const code: Expression = isFlag
        ? { kind: "boolean", value: index === 0 }
        : numberLiteral(codes[index]);
      const at = source.exit.origin;
      const setter = passage([assignment(variable, code, at)], chooser, target.origin);
      redirect(source, target, setter);
    }
  }
  return chooser;
}
