import { reference } from "@ungoto/lower/ir";
import {
  assignment,
  controlVariable,
  inListingOrder,
  newBlock,
  NONE,
  passage,
  selection,
} from "../blocks/block.ts";
import type { Block } from "../blocks/graph.ts";
import { wordsFor } from "../blocks/outcomes.ts";

/**
 * Sends the jumps that `sources` make to any of `targets` through one block, which picks the
 * target by a word that each jump sets. Changes the graph in place, and gives that block.
 */
export function funnel(sources: Iterable<Block>, targets: Block[], name = "next"): Block {
  const next = targets.toSorted(inListingOrder);
  const words = wordsFor(next.map(({ origin }) => origin));
  const variable = controlVariable(name, undefined, words);
  const chooser = newBlock(NONE, selection(reference(variable), words, next[0].origin), next);
  const wordOf = new Map(next.map((target, index) => [target, words[index]]));
  for (const source of sources) {
    const setters = new Map<Block, Block>();
    source.next = source.next.map((target) => {
      const word = wordOf.get(target);
      if (!word) return target;
      const items = [assignment(variable, word, source.exit.origin)];
      if (!setters.has(target)) setters.set(target, passage(items, chooser, target.origin));
      return setters.get(target) as Block;
    });
  }
  return chooser;
}
