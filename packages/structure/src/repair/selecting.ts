import { isBareStop, isNext } from "../blocks/block.ts";
import type { Block, FarJump } from "../blocks/graph.ts";
import { markAll } from "../blocks/regions.ts";
import { dominates } from "../blocks/survey.ts";
import { blockersOf } from "../render/routes.ts";
import { COST, type Repair } from "./cost.ts";
import { funnel } from "./selector.ts";

/** Lets a variable say which of several passages, written one after another, is to run. */
export function selecting({ to, context }: FarJump, farJumps: FarJump[]): Repair[] {
  const fork = to.parent;
  let { loop } = context;
  while (loop && !loop.members.includes(to)) loop = loop.context.loop;
  const member = loop && markAll(loop.members);
  const isPeer = (block: Block): boolean =>
    block !== fork &&
    dominates(fork, block) &&
    (!loop || block.mark === member) &&
    !isBareStop(block) &&
    !isNext(block);
  const peers = new Set<Block>();
  for (const far of farJumps) {
    if (!isPeer(far.to) || dominates(far.to, far.from)) continue;
    peers.add(far.to);
    for (const blocker of blockersOf(far)) if (isPeer(blocker)) peers.add(blocker);
  }
  const ranked = [...peers].sort((first, second) => first.rank - second.rank);
  const siblings = fork.merges.filter(isPeer);
  return [ranked, ranked.slice(1), siblings, siblings.slice(1)]
    .filter((targets) => targets.length > 2 && targets.includes(to))
    .map(selectorFor);
}

function selectorFor(targets: Block[]): Repair {
  const mark = markAll(targets);
  const sources = [...new Set(targets.flatMap(({ waysIn }) => waysIn))].filter(
    (from) => !targets.some((target) => dominates(target, from)),
  );
  let stores = 0;
  for (const { next } of sources) for (const to of next) if (to.mark === mark) stores++;
  return {
    kind: "select",
    blocks: [targets],
    cost: COST.selector + targets.length * COST.word + stores * COST.store,
    isSweeping: true,
    apply: (_, copyOf) => {
      funnel(sources.map(copyOf), targets.map(copyOf));
      return [];
    },
  };
}
