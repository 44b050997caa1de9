import { calculate, cannotFail, floorsExactly } from "../../packages/flow/src/values/arithmetic.ts";
import { between, canBe, oneOf, type Numbers } from "../../packages/flow/src/values/numbers.ts";
import { scriptedHost } from "../../packages/runtime/src/hosts/scripted-host.ts";
import type { DialectName } from "../../packages/syntax/src/listing.ts";
import { expect, test } from "vitest";
import { paired, seeded, type Random } from "./support.ts";

type Helper = (left: number, right: number) => number;
type Runtime = Record<string, Helper> & {
  num(text: string): number;
  program(start: () => void): (host: unknown) => Promise<unknown>;
};

const DIALECTS: DialectName[] = ["altair", "gwbasic", "c64", "mc10"];
const OPERATORS = [
  { operator: "+", name: "add", plain: (left: number, right: number) => left + right },
  { operator: "-", name: "sub", plain: (left: number, right: number) => left - right },
  { operator: "*", name: "mul", plain: (left: number, right: number) => left * right },
  { operator: "/", name: "div", plain: (left: number, right: number) => left / right },
] as const;

/** A few of the machine's numbers, of one kind, and a description that covers them. */
function operands({ below, pick, next }: Random, runtime: Runtime): [number[], Numbers] {
  const spell = pick([
    () => below(12),
    () => below(12),
    () => below(5000),
    () => below(4000) / 8,
    () => 2 ** (below(34) - 4),
    () => 2 ** pick([12, 16, 23, 24, 25, 31, 32]) + below(7) - 3,
    () => below(2 ** 24),
    () => below(2 ** 32),
    () => next() * 10,
    () => (1 + next() * 0.7) * 10 ** pick([-38, -37, -10, 10, 37, 38]),
  ]);
  const isSigned = below(3) === 0;
  const samples = Array.from({ length: 1 + below(3) }, () => {
    const size = runtime.num(String(Number(spell().toPrecision(10))).toUpperCase());
    return isSigned && below(2) === 0 ? 0 - size : size;
  });
  const all = oneOf(samples);
  return [samples, below(2) === 0 ? all : between(all.min, all.max, all.grain, all.nonZero)];
}

test.each(DIALECTS)("abstract arithmetic covers that of %s", async (dialect) => {
  const runtime = (await import(`../../packages/runtime/src/${dialect}.ts`)) as Runtime;
  const model = {
    machine: paired("10 END", { dialect }).machine,
    largestDraw: 1,
  };
  const random = seeded(1);
  const host = scriptedHost();
  const faults: string[] = [];
  let exactOnes = 0;

  const check = (): void => {
    const [[lefts, left], [rights, right]] = [operands(random, runtime), operands(random, runtime)];
    const [x, y] = [random.pick(lefts), random.pick(rights)];
    for (const { operator, name, plain } of OPERATORS) {
      const { result, exact } = calculate(operator, left, right, true, model);
      const complain = (claim: string) => faults.push(`${x} ${operator} ${y} is not ${claim}`);
      // The 6502 has a second helper, which leaves its guard bits in.
      for (const helper of [runtime[name], runtime[`${name}Extended`]].filter(Boolean)) {
        let actual: number | undefined;
        try {
          actual = helper(x, y);
        } catch {
          if (exact || cannotFail(operator, left, right, model)) complain("free of errors");
          continue;
        }
        if (!canBe(result, actual)) complain(`in ${JSON.stringify(result)}, but ${actual}`);
        if (exact && actual !== plain(x, y)) complain("exact");
        const commutes =
          !model.machine.guardBits &&
          !model.machine.sumsWrap &&
          (operator === "+" || operator === "*");
        if (commutes && Math.abs(actual) < 1e38 && actual !== helper(y, x)) complain("commutative");
        const floors = operator === "/" && floorsExactly(left, right, model);
        if (floors && Math.floor(actual) !== Math.floor(x / y)) complain("floored alike");
      }
      if (exact) exactOnes++;
    }
  };
  await runtime.program(() => {
    for (let round = 0; round < 4000; round++) check();
  })(host);

  expect(faults.slice(0, 5)).toEqual([]);
  expect(exactOnes).toBeGreaterThan(2000);
});
