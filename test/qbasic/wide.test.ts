import * as qbasic from "../../packages/runtime/src/qbasic.ts";
import { workedOut, type Result } from "../../packages/runtime/src/qbasic/wide/estimate.ts";
import fc from "fast-check";
import { expect, test } from "vitest";

const { absWide, atnWide, cosWide, expWide, intWide, logWide, sinWide, sqrWide, tanWide } = qbasic;
const { addWide, subWide, mulWide, divWide, powWide, compareWide, narrow } = qbasic;

/** `through` is applied to the result of each part. */
type Formula = (through: (result: Result) => Result) => Result;

const { formula } = fc.letrec<{ formula: Formula }>((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    fc
      .constantFrom(0, 1, 2, 3, -2, 0.5, 9, 10, 0.1, Math.PI, 1e-9, 4097, 1e6)
      .map((value) => () => value),
    fc
      .tuple(
        fc.constantFrom(
          absWide,
          atnWide,
          cosWide,
          expWide,
          intWide,
          logWide,
          sinWide,
          sqrWide,
          tanWide,
        ),
        tie("formula"),
      )
      .map(
        ([apply, operand]): Formula =>
          (through) =>
            through(apply(operand(through))),
      ),
    fc
      .tuple(
        fc.constantFrom(addWide, subWide, mulWide, divWide, powWide),
        tie("formula"),
        tie("formula"),
      )
      .map(
        ([apply, left, right]): Formula =>
          (through) =>
            through(apply(left(through), right(through))),
      ),
  ),
}));

test("an estimate rounds, compares and fails as the worked-out number does", async () => {
  const uses = (work: () => Result) => {
    try {
      const result = work();
      const whole = Math.floor(narrow(result));
      return [
        Math.fround(narrow(result)),
        whole,
        Math.round(narrow(result)),
        compareWide(result, whole),
        qbasic.single(result),
      ].map((one) => one + 0);
    } catch (error) {
      return (error as Error).message;
    }
  };
  const property = fc.property(formula, (work) => {
    expect(uses(() => work((result) => result))).toEqual(uses(() => work(workedOut)));
  });
  const start = () =>
    fc.assert(property, { numRuns: Number(process.env.FUZZ_RUNS ?? 2000), seed: 1991 });
  expect(await qbasic.program(start)({ write() {} })).toEqual({ end: "end" });
});
