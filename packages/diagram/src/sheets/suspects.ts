import { linesOf, type Block, type Edge, type Model } from "../model/model.ts";

/** A jump that is held to be wrong. */
export interface Suspicion {
  /** The BASIC line that it stands in, the line that it names, and the one that it should. */
  from: number;
  to: number;
  proposed?: number;
  message: string;
}

export interface Suspect {
  message: string;
  proposed?: { line: number; block: Block };
}

export function findSuspects({ blocks }: Model, suspicions: Suspicion[]): Map<Edge, Suspect> {
  const suspects = new Map<Edge, Suspect>();
  if (suspicions.length === 0) return suspects;
  const byJump = new Map(suspicions.toReversed().map((each) => [`${each.from} ${each.to}`, each]));
  const lineStarts = new Map(
    blocks.toReversed().flatMap((block) => linesOf(block).map((line) => [line, block] as const)),
  );
  for (const edge of blocks.flatMap(({ out }) => out)) {
    const suspicion = edge.isJump && byJump.get(`${edge.origin.line.number} ${edge.line}`);
    if (!suspicion) continue;
    const { message, proposed: line = -1 } = suspicion;
    const block = lineStarts.get(line);
    suspects.set(edge, { message, proposed: block && { line, block } });
  }
  return suspects;
}
