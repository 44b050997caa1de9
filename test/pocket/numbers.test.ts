import * as pocket from "../../packages/runtime/src/pocket.ts";
import { formatNumber } from "../../packages/runtime/src/pocket/format.ts";
import fc from "fast-check";
import { expect, it } from "vitest";
import { evaluate } from "../runtime/play.ts";

const { acs, add, cos, deg, div, dms, grad, ln, mul, pow, program, sin, sqr, tan } = pocket;

it.each<[() => unknown, unknown]>([
  [() => div(2, 3), 0.6666666667],
  [() => add(1e10, 4), 1e10],
  [() => mul(1e-60, 1e-60), 0],
  [() => pow(10, 9), 1e9],
  [() => sqr(2), 1.414213562],
  [() => [sin(180), cos(-90), tan(45), acs(-1)], [0, 0, 1, 180]],
  [() => [grad(), sin(100)][1], 1],
  [() => [dms(12.5125), deg(12.3045)], [12.3045, 12.5125]],
  [() => div(1, 0), "?ERROR 1"],
  [() => tan(90), "?ERROR 1"],
  [() => ln(0), "?ERROR 1"],
  [() => pow(-8, 0.5), "?ERROR 1"],
  [() => formatNumber(123.4567891, "##"), "?ERROR 6"],
])("%s", async (expression, value) => {
  expect(await evaluate(program, expression)).toEqual(value);
});

it.each([
  [123.4567891, "####", " 123"],
  [123.4567891, "####.", " 123."],
  [123.4567891, "######.#", "   123.4"],
  [123.4567891, "##.###^", " 1.234E 02"],
  [9999999999, "", "9999999999."],
  [1e10, "", "1.E 10"],
  [1e-9, "", "0.000000001"],
  [-2.5e-10, "", "-2.5E-10"],
])("shows %d with USING %j as %j", (value, format, shown) => {
  expect(formatNumber(value, format)).toBe(shown);
});

it("rounds a product once, as whole-number arithmetic says", async () => {
  const factor = fc.bigInt(1_000_000_000n, 9_999_999_999n);
  const pairs = fc.sample(fc.tuple(factor, factor), { numRuns: 300, seed: 1211 });
  const exact = pairs.map(([left, right]) => {
    const dropped = String(left * right).length - 10;
    const unit = 10n ** BigInt(dropped);
    return Number(`${(left * right + unit / 2n) / unit}e${dropped - 12}`);
  });
  const products = () =>
    pairs.map(([left, right]) => mul(Number(`${left}e-9`), Number(`${right}e-3`)));
  expect(await evaluate(program, products)).toEqual(exact);
});
