import {
  numberLiteral,
  type Expression,
  type Routine,
  type SourceStatement,
} from "@ungoto/lower/ir";
import { branch, codesFor, newBlock, NONE, passage, selection, stop } from "./block.ts";
import type { Block } from "./graph.ts";

/** How a function with several ways out tells its caller which it took. */
export class Outcomes {
  private readonly routine: Routine;
  private readonly codes: number[] = [];

  /** `places` are where the caller goes on; `undefined`, which comes last, is a plain RETURN. */
  constructor(routine: Routine, places: (SourceStatement | undefined)[]) {
    this.routine = routine;
    if (places.length < 2) return;
    const lines = places.filter((place) => place !== undefined);
    this.codes = [...codesFor(lines), 0].slice(0, places.length);
    const [first, second] = places.map((place) => place?.line.number);
    routine.result = places.length === 2 ? "boolean" : "number";
    if (places.length > 2) {
      const orReturn = lines.length < places.length ? ", or 0 for a RETURN" : "";
      routine.resultNote = `Returns the line to go on at${orReturn}.`;
    } else if (second === undefined) {
      routine.resultNote = `Returns true to go on at line ${first}, false for a RETURN.`;
    } else {
      routine.resultNote = `Returns true to go on at line ${first}, false at line ${second}.`;
    }
  }

  /** The block that leaves the function by its way out number `index`. */
  leave(index: number, origin: SourceStatement): Block {
    const { result } = this.routine;
    if (result === "void") return stop({ kind: "return", origin });
    const value: Expression =
      result === "boolean"
        ? { kind: "boolean", value: index === 0 }
        : numberLiteral(this.codes[index]);
    return stop({ kind: "return", value, origin });
  }

  /** The block that calls the function and goes on to the one of `next` that it chooses. */
  call(args: Expression[], next: Block[], origin: SourceStatement): Block {
    const call: Expression = { kind: "routineCall", routine: this.routine, args };
    if (next.length === 0) return stop({ kind: "return", value: call, origin });
    if (next.length === 1) {
      return passage([{ action: { kind: "evaluate", expression: call }, origin }], next[0], origin);
    }
    const exit = next.length === 2 ? branch(call, origin) : selection(call, this.codes, origin);
    return newBlock(NONE, exit, next);
  }
}
