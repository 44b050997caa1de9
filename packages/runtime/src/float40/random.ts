import { exponentOf, mantissaOf } from "../core/exponents.ts";
import { firstState } from "../core/seed.ts";
import { addExtended, mulExtended } from "./accumulator.ts";
import { roundMantissa } from "./bits.ts";

/** What sets Commodore's RND apart from Apple's. */
export interface Generator {
  atPowerOn: number;
  multiplier: number;
  increment: number;
  /** Reorders the four bytes of a mantissa. */
  shuffle(mantissa: number): number;
}

/** The 6502's RND: multiply, add, then shuffle the bytes of the result. */
export class Random {
  readonly #generator: Generator;
  last: number;

  constructor(generator: Generator) {
    this.#generator = generator;
    this.last = firstState(generator.atPowerOn) / 2 ** 32;
  }

  next(): number {
    const { multiplier, increment } = this.#generator;
    return this.startFrom(addExtended(increment, mulExtended(multiplier, this.last)));
  }

  startFrom(value: number): number {
    const shuffled = this.#generator.shuffle(mantissaOf(value)) >>> 0;
    const roundingByte = exponentOf(value) + 128;
    return (this.last = roundMantissa((shuffled + roundingByte / 256) / 2 ** 32));
  }
}
