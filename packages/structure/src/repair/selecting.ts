import { isBareStop, type Block } from "../blocks/block.ts";
import type { FarJump, Rendering } from "../render/render.ts";
import { COST, repairKey, type Repair } from "./cost.ts";
import { waysIn } from "./regions.ts";
import { funnel } from "./selector.ts";

/** Lets a variable say which of several passages, written one after another, is to run. */
export function selecting({ to, loops }: FarJump, { layout, farJumps }: Rendering): Repair[] {
  const { dominators } = layout;
  const fork = dominators.parent(to);
  const loop = loops
    .map((header) => layout.loops.get(header))
    .find((each) => each?.members.has(to));
  const isPeer = (block: Block): boolean =>
    block !== fork &&
    !isBareStop(block) &&
    !block.items[0]?.advances &&
    dominators.dominates(fork, block) &&
    (loop?.members.has(block) ?? true);
  const involved = farJumps.filter(
    (far) => isPeer(far.to) && !dominators.dominates(far.to, far.from),
  );
  const peers = [...new Set(involved.flatMap((far) => [far.to, ...far.blockers]))].filter(isPeer);
  const siblings = layout.merges(fork).filter(isPeer);
  const groups = [peers, siblings].flatMap((group) => {
    const ranked = group.toSorted((a, b) => dominators.rank(a) - dominators.rank(b));
    return [ranked, ranked.slice(1)].filter((each) => each.length > 1 && each.includes(to));
  });
  return groups.map((targets) => {
    const isOutside = (from: Block): boolean =>
      targets.every((target) => !dominators.dominates(target, from));
    const sources = new Set(targets.flatMap((each) => waysIn(each, dominators)).filter(isOutside));
    const stores = [...sources].flatMap(({ next }) => next.filter((b) => targets.includes(b)));
    return {
      key: repairKey("select", dominators, targets),
      cost: COST.controlVariable + stores.length * COST.store,
      isSweeping: true,
      apply: (_, copyOf) => {
        funnel([...sources].map(copyOf), targets.map(copyOf));
        return [];
      },
    };
  });
}
