import { operandsOf, type Definition, type Expression } from "@ungoto/lower/ir";
import { evaluate, withArguments } from "./evaluate.ts";
import { combine, type Store } from "./store.ts";
import { join } from "./value.ts";
import type { World } from "./world.ts";

/** Functions that call one another can pass ever new values; past this, nothing is claimed. */
const MOST_PASSES = 8;

/** What is known inside each DEF FN that these expressions can call. */
export function storesInBodies(
  callers: Iterable<[Expression, Store]>,
  world: World,
): Map<Definition, Store> {
  const stores = new Map<Definition, Store>();
  const passes = new Map<Definition, number>();
  const changed = new Set<Definition>();
  const visit = (part: Expression, store: Store): void => {
    for (const operand of operandsOf(part)) visit(operand, store);
    if (part.kind !== "userCall") return;
    const args = part.args.map((argument) => evaluate(argument, store, world));
    for (const definition of part.callee.definitions) {
      const old = stores.get(definition);
      const isWild = (passes.get(definition) ?? 0) > MOST_PASSES;
      const inside = isWild ? world.unknown : withArguments(definition, args, store, world);
      const joined = old ? combine(old, inside, join) : inside;
      stores.set(definition, joined);
      if (joined !== old) changed.add(definition);
    }
  };
  for (const [expression, store] of callers) visit(expression, store);
  for (const definition of changed) {
    changed.delete(definition);
    passes.set(definition, (passes.get(definition) ?? 0) + 1);
    visit(definition.body, stores.get(definition) as Store);
  }
  return stores;
}
