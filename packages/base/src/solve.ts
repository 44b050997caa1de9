import { Worklist } from "./worklist.ts";

/**
 * A data-flow problem over nodes that are numbered from 0. It runs forward or backward according
 * to where `visit` sends its facts, and may send another fact along each edge.
 */
export interface Problem<Fact> {
  /** Every node's number is below this. */
  size: number;
  /**
   * Every node that a fact can be sent to. It is quickest with senders first: reverse postorder
   * going forward, and postorder going backward. Rising order if left out.
   */
  order?: ArrayLike<number>;
  /** What an earlier `solve` gave, to go on from. It is filled in as the facts are found. */
  facts?: (Fact | undefined)[];
  /** Sends the facts that are known from the outset. */
  start(send: Send<Fact>): void;
  /** Sends on what follows from a node's fact, each time that has grown. `false` gives up. */
  visit(node: number, fact: Fact, send: Send<Fact>): boolean | void;
  /** It must give `known` itself if `sent` adds nothing, and can only add finitely often. */
  join(known: Fact, sent: Fact): Fact;
}

export type Send<Fact> = (to: number, fact: Fact) => void;

/** For each node, the join of all that was sent to it, if anything was. */
export function solve<Fact>(problem: Problem<Fact>): (Fact | undefined)[] {
  const { size, order } = problem;
  const facts = problem.facts ?? new Array<Fact | undefined>(size).fill(undefined);
  const ranks = order && new Int32Array(size);
  for (let rank = 0; ranks && rank < order.length; rank++) ranks[order[rank]] = rank;
  const worklist = new Worklist(size);
  const send: Send<Fact> = (to, fact) => {
    const known = facts[to];
    const joined = known === undefined ? fact : problem.join(known, fact);
    if (joined === known) return;
    facts[to] = joined;
    worklist.add(ranks ? ranks[to] : to);
  };
  problem.start(send);
  for (let rank; (rank = worklist.take()) !== undefined;) {
    const node = order ? order[rank] : rank;
    if (problem.visit(node, facts[node] as Fact, send) === false) break;
  }
  return facts;
}
