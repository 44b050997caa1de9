import {
  constant,
  equals,
  type Expression,
  type Routine,
  type SourceStatement,
  type Word,
} from "@ungoto/lower/ir";
import { branch, newBlock, NONE, passage, selection, stop } from "./block.ts";
import type { Block } from "./graph.ts";

/** For the ways on that have no place of their own. */
const PLAIN_WORDS = ["done", "finished"];

/** Distinct words for some places, or ways that have a word already. A place has the same word in every union, if it can. */
export function wordsFor(places: (SourceStatement | string | undefined)[]): Word[] {
  const taken = new Set<string>();
  return places.map((given) => {
    const [place, plain] = typeof given === "string" ? [undefined, given] : [given];
    const first = place
      ? `line ${place.line.number}${place.start > 1 ? `:${place.start}` : ""}`
      : (plain ?? PLAIN_WORDS.find((word) => !taken.has(word)) ?? PLAIN_WORDS[0]);
    let value = first;
    for (let count = 2; taken.has(value); count++) value = `${first} ${count}`;
    taken.add(value);
    return { kind: "string", value, word: { place } };
  });
}

/** How a function with several ways out tells its caller which it took. */
export class Outcomes {
  private readonly routine: Routine;
  private readonly answers: Expression[] = [];

  /**
   * `places` are where the caller goes on; `undefined` is the usual way, such as a plain RETURN.
   * A function that `isTest` does nothing, and answers true for the first of its two places.
   */
  constructor(routine: Routine, places: (SourceStatement | undefined)[], isTest = false) {
    this.routine = routine;
    if (places.length < 2) return;
    routine.result = isTest ? "boolean" : "string";
    this.answers = isTest ? [constant(true), constant(false)] : (routine.words = wordsFor(places));
  }

  /** The block that leaves the function by its way out number `index`. */
  leave(index: number, origin: SourceStatement): Block {
    return stop({ kind: "return", value: this.answers.at(index), origin });
  }

  /** The block that calls the function and goes on to the one of `next` that it chooses. */
  call(args: Expression[], next: Block[], origin: SourceStatement): Block {
    const { routine, answers } = this;
    const call: Expression = { kind: "routineCall", routine, args };
    if (next.length === 0) return stop({ kind: "return", value: call, origin });
    if (next.length === 1) {
      return passage([{ action: { kind: "evaluate", expression: call }, origin }], next[0], origin);
    }
    if (next.length > 2) return newBlock(NONE, selection(call, answers, origin), next);
    return newBlock(NONE, branch(routine.words ? equals(call, answers[0]) : call, origin), next);
  }
}
