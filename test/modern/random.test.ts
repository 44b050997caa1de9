import { convert, DIALECTS } from "@ungoto/api";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runConverted } from "../../packages/api/src/run/run-converted.ts";
import { scriptedWorld } from "../../packages/api/src/run/script.ts";
import { typeErrorsIn } from "../emit/checkers.ts";
import { fitTo } from "../random/fit.ts";
import { withHandlers } from "../random/handlers.ts";
import { interpret } from "../random/interpreter.ts";
import { listingOf } from "../random/language.ts";
import { MACHINES } from "../random/machines.ts";
import { programs, SCRIPT, shortPrograms } from "../random/programs.ts";

// Set these for a long run, which also type-checks the code.
const runs = Number(process.env.FUZZ_RUNS ?? 8);
const seed = Number(process.env.FUZZ_SEED ?? 1978);

const script = { ...SCRIPT, input: SCRIPT.input.filter((answer) => /^[\d,-]+$/.test(answer)) };
/** What a machine says where it goes on after something has gone wrong. */
const COMPLAINT = /redo|reenter|overflow|division|warning/i;

test.each(DIALECTS)(
  "%s: modern code does what the interpreter does, on a play that goes right",
  async (dialect) => {
    const handled = MACHINES[dialect].hasHandlers ? [withHandlers(shortPrograms)] : [];
    const modules: string[] = [];
    const property = fc.asyncProperty(fc.oneof(programs, ...handled), async (program) => {
      const lines = fitTo(dialect, program);
      const expected = await interpret(lines, script, dialect, "native");
      fc.pre(!!expected && expected.end !== "error" && !COMPLAINT.test(expected.output));
      const listing = listingOf(lines, dialect);
      const converted = await convert(listing, { dialect, modern: true, check: false });
      const { ending, transcript } = await runConverted(converted, scriptedWorld(script), {
        find: () => undefined,
        signal: AbortSignal.timeout(20_000),
      });
      modules.push(converted.code);
      expect({ output: transcript?.output, end: ending.end }, listing).toEqual(expected);
    });
    await fc.assert(property, { numRuns: Math.ceil(runs / 8), seed, endOnFailure: true });
    if (process.env.FUZZ_RUNS) expect(typeErrorsIn(modules).flat()).toEqual([]);
  },
  runs * 8000,
);
