// Random procedures that pass variables about, against a direct reading of passing by reference.
import { expect, test } from "vitest";
import { outcomeOf } from "./support.ts";

interface Cell {
  value: number;
}
type Frame = Record<string, Cell>;
/** A piece of BASIC, and what it does. */
type Piece<Result> = [text: string, run: (frame: Frame) => Result];

const FUNCTIONS = ["F", "G", "H"];
const SEEDS = 10;

function randomProgram(seed: number) {
  const below = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = <Item>(items: Item[]) => items[below(items.length)];
  const fresh = (): Cell => ({ value: 0 });
  const shared: Frame = { s: fresh(), t: fresh() };
  const array = [fresh(), fresh()];
  const bodies = new Map<string, Piece<void>[]>();
  let output = "";

  function place(): Piece<Cell> {
    const name = pick(["a", "b", "x", "a", "b", "x", "s", "t"]);
    const cell = (frame: Frame) => shared[name] ?? frame[name];
    if (below(6) > 0) return [name, cell];
    return [`v(${name} MOD 2)`, (frame) => array[cell(frame).value % 2]];
  }

  function argument(): Piece<Cell> {
    if (below(4) > 0) return place();
    const [text, run] = value(1);
    return [`(${text})`, (frame) => ({ value: run(frame) })];
  }

  function call(): Piece<number> {
    const [name, first, second] = [pick(FUNCTIONS), argument(), argument()];
    const run = (frame: Frame) => {
      const [a, b] = [first[1](frame), second[1](frame)];
      const inner = { a, b, x: fresh(), r: fresh(), d: { value: frame.d.value + 1 } };
      if (inner.d.value <= 2) for (const [, step] of bodies.get(name) ?? []) step(inner);
      return inner.r.value;
    };
    return [`${name}(d + 1, ${first[0]}, ${second[0]})`, run];
  }

  function value(depth: number): Piece<number> {
    const choice = below(depth > 1 ? 2 : 5);
    if (choice === 0) {
      const digit = 1 + below(9);
      return [String(digit), () => digit];
    }
    if (choice === 1) {
      const [text, run] = place();
      return [text, (frame) => run(frame).value];
    }
    if (choice === 2 && depth > 0) return call();
    const [left, right] = [value(depth + 1), below(3) === 0 ? call() : value(depth + 1)];
    return [
      `((${left[0]} * 3 + ${right[0]}) MOD 97)`,
      (frame) => (left[1](frame) * 3 + right[1](frame)) % 97,
    ];
  }

  function statement(owner?: string): Piece<void> {
    const [text, run] = value(0);
    const choice = below(5);
    if (choice === 0) {
      return [
        `PRINT ${text}`,
        (frame) => {
          const shown = run(frame);
          output += ` ${shown} \n`;
        },
      ];
    }
    const target: Piece<Cell> = choice === 1 && owner ? [owner, (frame) => frame.r] : place();
    return [
      `${target[0]} = ${text}`,
      (frame) => {
        const stored = run(frame);
        target[1](frame).value = stored;
      },
    ];
  }

  const block = (owner?: string) => Array.from({ length: 3 }, () => statement(owner));
  const textOf = (pieces: Piece<void>[]) => pieces.map(([text]) => text).join(" | ");
  const main = [...block(), ...block()];
  for (const name of FUNCTIONS) bodies.set(name, block(name));
  const frame = { a: fresh(), b: fresh(), x: fresh(), d: fresh() };
  for (const [, step] of main) step(frame);
  const last = [frame.a, frame.b, frame.x, shared.s, shared.t, ...array];
  const listing = [
    "DEFINT A-Z | DIM SHARED s, t, v(1)",
    textOf(main),
    "PRINT a; b; x; s; t; v(0); v(1)",
    ...[...bodies].map(
      ([name, body]) =>
        `FUNCTION ${name} (d, a, b) | IF d > 2 THEN EXIT FUNCTION | ${textOf(body)} | END FUNCTION`,
    ),
  ].join(" | ");
  return { listing, output: `${output}${last.map((cell) => ` ${cell.value} `).join("")}\n` };
}

test.each(Array.from({ length: SEEDS }, (_, index) => index + 1))("program %i", async (seed) => {
  const { listing, output } = randomProgram(seed * 7919);
  expect(await outcomeOf(listing), listing).toBe(output);
});
