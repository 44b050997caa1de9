import {
  evaluatedBy,
  operandsOf,
  type Definition,
  type Expression,
  type SourceStatement,
} from "@ungoto/lower/ir";
import { Evaluation } from "./evaluate.ts";
import type { Plan } from "./plan.ts";
import type { Possible, Store } from "./store.ts";
import type { World } from "./world.ts";

/** Functions that call one another can pass ever new values; past this, nothing is claimed. */
const MOST_PASSES = 8;

/** What is known inside each DEF FN that can be called, by its statement. */
export function storesInBodies(
  { order, operations }: Plan,
  storeAt: (id: number) => Possible,
  world: World,
): Map<SourceStatement, Store> {
  const stores = new Map<SourceStatement, Store>();
  const passes = new Map<Definition, number>();
  const changed = new Set<Definition>();
  const visit = (part: Expression, store: Store): void => {
    for (const operand of operandsOf(part)) visit(operand, store);
    if (part.kind !== "userCall") return;
    const known = new Evaluation(store, world);
    const args = part.args.map((argument) => known.valueOf(argument));
    for (const definition of part.callee.definitions) {
      const old = stores.get(definition.origin);
      const isWild = (passes.get(definition) ?? 0) > MOST_PASSES;
      const inside = isWild ? world.unknown : known.inside(definition, args).store;
      const joined = old ? world.layout.combine(old, inside, world.layout.pool.join) : inside;
      stores.set(definition.origin, joined);
      if (joined !== old) changed.add(definition);
    }
  };
  for (const id of order) {
    const store = storeAt(id);
    if (store) for (const expression of evaluatedBy(operations[id])) visit(expression, store);
  }
  for (const definition of changed) {
    changed.delete(definition);
    passes.set(definition, (passes.get(definition) ?? 0) + 1);
    visit(definition.body, stores.get(definition.origin) as Store);
  }
  return stores;
}
