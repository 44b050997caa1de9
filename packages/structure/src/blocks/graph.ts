import type { Action, Expression, Loop, Routine, SourceStatement, Step } from "@ungoto/lower/ir";
import type { Label, Statement } from "../tree.ts";

/** One function's code as basic blocks. No block is in two graphs. */
export interface Graph {
  routine: Routine;
  entry: Block;
  /** Whether it uses a variable that belongs to one call, once that has been asked. */
  isCallBound?: boolean;
  /** These are worked out when first asked for, and `simplify` forgets them after a change. */
  survey?: Survey;
  routes?: Routes;
}

/** `items`, `exit` and `next` are replaced, never changed in place, so copies can share them. */
export interface Block extends Surveyed, Placed {
  items: readonly Item[];
  exit: Exit;
  next: readonly Block[];
  /** Where a jump to it lands. */
  origin: SourceStatement;
  /** An empty block that keeps a FOR's head apart from any loop that starts its body. */
  heads: Loop | undefined;
  /** Said above the loop that it heads. */
  note: string | undefined;
  /** An empty block that keeps a loop apart from another that starts at the same line. */
  isKept: boolean;
  /** These belong to the search in hand, which thus needs no set or map. See `newMark`. */
  mark: number;
  count: number;
}

export interface Item {
  action: Action;
  origin: SourceStatement;
  /** Absent for what structuring adds. */
  step?: Step;
  advances?: Loop;
  /** It lowers the flag that says where a pass of a loop starts, which is tested only at the top. */
  resets?: boolean;
}

/** Successors are as for the operations of the same names. `steps` are those folded into it.
 * A select `isChain` if the listing has it as a row of IFs. */
export type Exit = { origin: SourceStatement; steps: readonly Step[] } & (
  | { kind: "goto" }
  | { kind: "branch"; condition: Expression; repeats: Loop | undefined }
  | { kind: "select"; value: Expression; cases: readonly Expression[]; isChain?: boolean }
  | { kind: "attempt"; items: readonly Item[]; caught: Expression }
  | { kind: "stop"; statement: Statement }
);

export type ExitOf<Kind extends Exit["kind"]> = Extract<Exit, { kind: Kind }>;

export interface Survey {
  /** Reverse postorder, with earlier lines first where there is a choice. */
  order: Block[];
  /** Whether each loop has one entry. */
  isReducible: boolean;
}

/** What the last survey of its graph found. Each list is in the survey's order. */
interface Surveyed {
  /** Its place in the order; -1 if it is newer than the survey. */
  rank: number;
  /** The blocks that jump forward to it, and back to it. */
  waysIn: readonly Block[];
  latches: readonly Block[];
  /** The dominator tree. The entry is its own parent. */
  parent: Block;
  children: readonly Block[];
  /** Its subtree takes the `size` places from `start` on, in preorder. */
  start: number;
  size: number;
}

/** Where it will be written, once its graph has routes. */
interface Placed {
  /** The loop that it heads. */
  loop: NaturalLoop | undefined;
  /** The blocks that several paths from this one meet at, which are written after it, in order. */
  merges: readonly Block[];
  /** It has a place of its own, and so is not written at the one jump that leads to it. */
  isPlaced: boolean;
  /** Where its exit stands. */
  context: Context;
  /** For the jumps that break out of the code before it. */
  label: Label | undefined;
}

export interface NaturalLoop {
  header: Block;
  members: Block[];
  /** Where `break` goes. */
  follow: Block | undefined;
  /** A latch that is written in the loop's own `for (...)` or `while (...)`. */
  closer: Block | undefined;
  /** Blocks written after the loop, in order. */
  after: Block[];
  /** Where the loop itself stands. */
  context: Context;
  /** Control can come out at its foot. */
  isBroken: boolean;
  label: Label | undefined;
}

/** Where some code stands. */
export interface Context {
  /** Where running off its end leads; `undefined` is the end of the function. */
  fall: Block | undefined;
  /** The innermost loop round it. */
  loop: NaturalLoop | undefined;
  /** It is in a `switch` in that loop, which a plain `break` therefore does not leave. */
  isInSwitch: boolean;
}

export interface Routes {
  farJumps: FarJump[];
  labels: number;
}

/** A jump that needs a label. */
export interface FarJump {
  from: Block;
  to: Block;
  context: Context;
}
