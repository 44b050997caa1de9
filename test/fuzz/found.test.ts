import { expect, test } from "vitest";
import { typeErrorsIn } from "../emit/checkers.ts";
import { examine } from "./examine.ts";
import type { Trial } from "./seeds.ts";

const FOUND: Trial[] = [
  { dialect: "gwbasic", content: "10 PALETTE USING B$(1):PALETTE USING D#(1)" },
  { dialect: "pocket", content: "10 INPUT N:INPUT #\n20 FOR I=1 TO N:PRINT I:NEXT I" },
  { dialect: "qbasic", content: 'SUB Show (n%)\nA$ = "X": b(2) = n%' },
  { dialect: "trs80", content: "10 INPUT N:ERROR 5\n20 FOR I=1 TO N:PRINT I:NEXT" },
  { dialect: "gwbasic", content: "10 INPUT N:ERROR 5\n20 FOR I=1 TO N:PRINT ABS(I):NEXT" },
];

test("listings that the long run found fault with convert to code that tsc accepts", async () => {
  const modules: string[] = [];
  for (const trial of FOUND) {
    const findings = await examine(trial);
    expect(findings.faults, trial.content).toEqual([]);
    modules.push(...findings.modules);
  }
  expect(modules).toHaveLength(FOUND.length * 2);
  expect(typeErrorsIn(modules).flat()).toEqual([]);
});
