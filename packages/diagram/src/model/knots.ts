import { Dominators, reach } from "@ungoto/base";
import { inOrder, isFlow, type Block, type Edge, type Region } from "./model.ts";

/** Forward jumps that cross, so that no nesting of ifs can stand for them. */
interface Knot {
  blocks: Set<Block>;
  /** The loops that are caught in it. */
  inner: Region[];
}

/** A block or a loop, together with all that has been folded into it. */
interface Piece {
  blocks: Block[];
  isLoop: boolean;
  /** All that it does is to test and jump, so it can be one half of an AND or an OR. */
  onlyTests: boolean;
  next: Set<Piece>;
  before: Set<Piece>;
  /** The pieces that were folded into it, in order. */
  folded: Piece[];
}

/** Fewer pieces than this cannot part and meet again. */
const SMALLEST = 3;

/** Statements that do nothing but steer. */
const STEERING = new Set(["IF", "GOTO", "ON", "REM"]);

/** A jump to these is a plain `continue`, `return` or stop. */
const LEAVING = new Set(["NEXT", "WEND", "RETURN", "END", "STOP", "GOTO", "RUN"]);

/**
 * Folds sequences, ifs, switches and chains of tests until none is left, with each loop as one
 * piece. Paths that still meet after that are knotted.
 */
export function findKnots(members: Set<Block>, loops: Region[], cut: Set<Edge>): Knot[] {
  const looped = loops.reduce((count, { blocks }) => count + blocks.length - 1, 0);
  if (members.size - looped < SMALLEST) return [];
  const pieces = piecesOf(members, loops, cut);
  fold(pieces);
  if (pieces.size < SMALLEST) return [];

  const roots = [...pieces].filter(({ before }) => before.size === 0);
  const dominators = new Dominators<Piece | undefined>(undefined, (piece) => [
    ...(piece?.next ?? roots),
  ]);
  const knotOf = new Map<Piece, Set<Piece>>();
  // The latest meeting comes first, since its knot tends to hold the others.
  for (const meeting of dominators.order.toReversed()) {
    const fork = dominators.parent(meeting);
    if (!meeting || !fork || meeting.before.size < 2) continue;
    if (knotOf.has(meeting) && knotOf.get(meeting) === knotOf.get(fork)) continue;
    const between = reach(meeting.before, (piece) => (piece === fork ? [] : piece.before));
    const joined = [...between].map((piece) => knotOf.get(piece)).find((knot) => knot);
    const knot = joined ?? new Set<Piece>();
    for (const piece of between) {
      if (knotOf.has(piece)) continue;
      knot.add(piece);
      knotOf.set(piece, knot);
    }
  }
  const loopAt = new Map(loops.map((loop) => [loop.blocks[0], loop]));
  return [...new Set(knotOf.values())].flatMap((knot) => {
    const blocks = new Set([...knot].flatMap((piece) => knottedBlocks(piece, knot)));
    const inner = [...blocks].flatMap((block) => loopAt.get(block) ?? []);
    return blocks.size > 0
      ? { blocks, inner: inner.sort((a, b) => inOrder(a.blocks[0], b.blocks[0])) }
      : [];
  });
}

/** The first piece of a knot has also swallowed what leads up to it or away, which is left out. */
function knottedBlocks(piece: Piece, knot: Set<Piece>): Block[] {
  const all = [...reach([piece], ({ folded }) => folded)];
  const isFirst = ![...piece.before].some((from) => knot.has(from));
  const blocks = all.flatMap((each) => each.blocks);
  if (!isFirst) return blocks;
  const inside = new Set(blocks);
  const targets = new Set([...piece.next].map((next) => next.blocks[0]));
  const leaves = ({ blocks: own }: Piece): boolean =>
    own.some(({ out }) => out.some((edge) => isFlow(edge) && targets.has(edge.to)));
  const ownerOf = new Map(all.flatMap((each) => each.blocks.map((block) => [block, each])));
  const onward = (each: Piece): Piece[] =>
    each.blocks
      .flatMap(({ out }) => out)
      .filter((edge) => isFlow(edge) && inside.has(edge.to) && edge.to !== piece.blocks[0])
      .map(({ to }) => ownerOf.get(to) as Piece);
  const dominators = new Dominators(piece, onward);
  const leavers = dominators.order.filter(leaves);
  const fork = leavers.reduce((found, each) => dominators.common(found, each), leavers[0] ?? piece);
  const leading = reach(leavers, dominators.predecessors);
  const knotted = [...reach([fork], (each) => onward(each).filter((next) => leading.has(next)))];
  // A loop whose ways out are knotted is not at fault itself.
  return knotted.slice(knotted[0].isLoop ? 1 : 0).flatMap((each) => each.blocks);
}

function piecesOf(members: Set<Block>, loops: Region[], cut: Set<Edge>): Set<Piece> {
  const pieces = new Set<Piece>();
  const pieceOf = new Map<Block, Piece>();
  const add = (blocks: Block[], isLoop: boolean, onlyTests: boolean): void => {
    const piece: Piece = {
      blocks,
      isLoop,
      onlyTests,
      next: new Set(),
      before: new Set(),
      folded: [],
    };
    pieces.add(piece);
    for (const block of blocks) pieceOf.set(block, piece);
  };
  for (const { blocks, entries } of loops) {
    const head = entries[0]?.to ?? blocks[0];
    add([head].concat(blocks.filter((block) => block !== head)), true, false);
  }
  const followed = (edge: Edge): boolean => isFlow(edge) && !cut.has(edge) && members.has(edge.to);
  for (const block of members) {
    if (!block.reachable || pieceOf.has(block)) continue;
    const { statements, out } = block;
    const isWayOut =
      block.in.length > 1 &&
      !out.some((edge) => followed(edge) && edge.kind === "flow") &&
      (!out.some(isFlow) || LEAVING.has(statements.find(({ remark }) => !remark)?.keyword ?? ""));
    const onlyTests = statements.every(({ keyword, remark }) => remark || STEERING.has(keyword));
    if (!isWayOut || block.in.filter(followed).length < 2) add([block], false, onlyTests);
  }
  pieceOf.forEach((from, { out }) => {
    for (const edge of out) {
      const to = followed(edge) && pieceOf.get(edge.to);
      if (!to || to === from) continue;
      from.next.add(to);
      to.before.add(from);
    }
  });
  return pieces;
}

function fold(pieces: Set<Piece>): void {
  const pending = [...pieces];
  for (let piece = pending.pop(); piece; piece = pending.pop()) {
    if (!pieces.has(piece) || piece.before.size !== 1) continue;
    const [parent] = piece.before;
    let added = 0;
    for (const next of piece.next) if (!parent.next.has(next)) added++;
    const isSequence = parent.next.size === 1;
    // In `IF a THEN (x: IF b THEN 100)` with an else, x stands between the halves of the test.
    const isTestChain = piece.onlyTests && added <= 1;
    const isOneWay = piece.next.size <= 1;
    if (!isOneWay && !isTestChain && !isSequence && added > 0) continue;
    parent.next.delete(piece);
    for (const next of piece.next) {
      next.before.delete(piece);
      next.before.add(parent);
      parent.next.add(next);
      pending.push(next);
    }
    parent.onlyTests &&= piece.onlyTests;
    parent.folded.push(piece);
    pieces.delete(piece);
    if (parent.next.size <= 2) pending.push(...parent.next, parent);
  }
}
