import * as applesoft from "@ungoto/runtime/applesoft";
import * as c64 from "@ungoto/runtime/c64";
import {
  addExtended,
  divExtended,
  mulExtended,
} from "../../packages/runtime/src/float40/accumulator.ts";
import { rounded } from "../../packages/runtime/src/float40/operations.ts";
import * as mc10 from "@ungoto/runtime/mc10";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { evaluate, play } from "../runtime/play.ts";

type Fact = [() => unknown, unknown];

describe("on the 6502", () => {
  const { num, numExtended, str, val, pow } = c64;

  test.each<Fact>([
    [() => c64.div(-4, 59), -0.06779661017935723],
    [() => pow(17, 3), 4913.000005722046],
    [() => pow(10, 7), 10000000 + 1 / 256],
    [() => [pow(0, 0), pow(0, -1), pow(-2, 3)], [1, 0, -8]],
    [() => pow(-2, 0.5), "?ILLEGAL QUANTITY"],
    [() => c64.sqr(3136), 56.00000001490116],
    [() => c64.sin(-1.0913654761388898), -0.8872576004359871],
    [() => c64.cos(0), 0.9999999997671694],
    [() => c64.tan(5.164402002468705), -2.0595615711063147],
    [() => c64.tan(c64.div(c64.PI, 2)), "?DIVISION BY ZERO"],
    [() => c64.atn(0.5647387034259737), 0.5140884509310126],
    [() => c64.exp(4.2150524612516165), 67.69771727919579],
    [() => c64.exp(89), "?OVERFLOW"],
    [() => c64.log(0.9140000001061708), -0.08992470716475509],
    [() => c64.log(0), "?ILLEGAL QUANTITY"],
    [() => Math.floor(mulExtended(num(0.1), 10)), 1],
    [() => Math.floor(mulExtended(10, numExtended(0.1))), 0],
    [() => [c64.mul(16777217, 1), c64.mul(1, 16777217)], [16777217, 16777216.5]],
    [() => val("477.80"), 477.7999999523163],
    [() => [".", "1E", " 1 2 3X", "-.5E+1"].map(val), [0, 1, 123, -5]],
    [() => val("1E100"), "?OVERFLOW"],
    [() => str(c64.powExtended(7, 2)), " 49.0000001"],
    [
      () => [".01", ".009", "999999999", "15E9", "-.5"].map((text) => str(val(text))).join(),
      " .01, 9E-03, 999999999, 1.5E+10,-.5",
    ],
    [() => [1, 1, 1].map((x) => str(c64.rnd(x))).join(""), " .185564016 .0468986348 .827743801"],
    [() => [-1, 1].map((x) => str(c64.rnd(x))).join(""), " 2.99196472E-08 .328780872"],
    [() => [c64.toInteger(-3.1), c64.toInteger(-32768)], [-4, -32768]],
  ])("%s is %j", async (expression, expected) => {
    expect(await evaluate(c64.program, expression)).toEqual(expected);
  });

  test.each<Fact>([
    [
      () => [1, 1, 0].map((x) => applesoft.str(applesoft.rnd(x))).join(),
      ".973136996,.103117626,.103117626",
    ],
    [() => [-1, 1].map((x) => applesoft.str(applesoft.rnd(x))).join(), "2.99196472E-08,.738207502"],
    [() => applesoft.toInteger(-32768), "?ILLEGAL QUANTITY"],
  ])("Applesoft's %s is %j", async (expression, expected) => {
    expect(await evaluate(applesoft.program, expression)).toEqual(expected);
  });

  test("the right side of a comparison is not rounded up out of its last byte", () => {
    expect(c64.compared(1 - 2 ** -34)).toBeLessThan(1);
    expect(c64.compared(1 + 2 ** -34)).toBe(1);
  });
});

describe("on the MC-10", () => {
  const { num, str, pow, rnd } = mc10;

  test.each<Fact>([
    [() => pow(10, 7), 10000000 - 1 / 64],
    [
      () => str(pow(10, 7)) + str(pow(2, 5)) + str(mc10.log(1)),
      " 9999999.99 32.0000001 1.61385904E-10",
    ],
    [() => pow(0, -1), "?/0"],
    [() => str(mc10.add(num(1e20), num(1e-20))) + str(mc10.add(num(1e38), num(0.1))), " 1E-20 .1"],
    [() => mc10.sin(12496.993076324463), -0.2594952054787427],
    [() => mc10.tan(-5), 3.3805150035768747],
    [() => mc10.exp(-10), 0.00004539992984575747],
    [() => mc10.sqr(-1), "?FC"],
    [() => mc10.mul(1, 16777217), 16777217],
    [() => str(rnd(0)), " .498278379"],
    [() => [rnd(10), rnd(1.9)], [5, 1]],
    [() => rnd(-1) === rnd(-2), true],
  ])("%s is %j", async (expression, expected) => {
    expect(await evaluate(mc10.program, expression)).toEqual(expected);
  });
});

test.each([c64, applesoft, mc10])("a seed changes RND, and repeats it (%#)", async (basic) => {
  const main = basic.program(() => basic.print(basic.randomInt(1e6)));
  const outputs = [];
  for (const seed of [undefined, 1, 2, 1]) outputs.push((await play(main, { seed })).output);
  expect(new Set(outputs).size).toBe(3);
});

test("native mode reads doubles, and prints them in the machine's form", async () => {
  const { print, val } = c64;
  const main = c64.program(
    () => {
      print(val(".1") === 0.1 ? "EXACT" : "NEAR", 7 ** 2, 2 / 3, 999999999.6, 1e-50);
      print(1e39);
    },
    { numbers: "native" },
  );
  const { output, error } = await play(main);
  expect([output, error?.message]).toEqual(["EXACT 49  .666666667  1E+09  0 ", "OVERFLOW"]);
});

/** Numbers of so many bits, with the runs of zeros and ones that bring out ties and carries. */
function numbersOf(bytes: number): fc.Arbitrary<number> {
  const byte = fc.oneof(fc.constantFrom(0, 0, 128, 255), fc.nat(255));
  return fc
    .tuple(
      fc.array(byte, { minLength: bytes, maxLength: bytes }),
      fc.integer({ min: -20, max: 20 }),
      fc.constantFrom(1, -1),
    )
    .map(([[top, ...rest], exponent, sign]) => {
      const mantissa = rest.reduce((sum, next) => sum * 256 + next, top | 128);
      return sign * mantissa * 2 ** (exponent - 8 * bytes);
    });
}

test("the quick paths give what rounding the accumulator gives", () => {
  const property = fc.property(numbersOf(4), numbersOf(5), (left, right) => {
    const quick = [c64.add, c64.sub, c64.mul, c64.div].map((operation) => operation(left, right));
    const slow = [
      addExtended(left, right),
      addExtended(left, -right),
      mulExtended(left, right),
      divExtended(left, right),
    ];
    return quick.every((value, index) => value === rounded(slow[index]));
  });
  fc.assert(property, { seed: 6502, numRuns: 5000 });
});

test("the MC-10 rounds the exact product and quotient", () => {
  const whole = (value: number) => BigInt(Math.abs(value) * 2 ** 80);
  const nearest = (exact: bigint) => {
    const spare = BigInt(exact.toString(2).length - 32);
    return Number((((exact >> (spare - 1n)) + 1n) >> 1n) << spare);
  };
  const property = fc.property(numbersOf(4), numbersOf(4), (left, right) => {
    return (
      Math.abs(mc10.mul(left, right)) === nearest(whole(left) * whole(right)) / 2 ** 160 &&
      Math.abs(mc10.div(left, right)) === nearest((whole(left) << 100n) / whole(right)) / 2 ** 100
    );
  });
  fc.assert(property, { seed: 6803, numRuns: 3000 });
});
