// Every proof rests on what a builtin declares, so each declaration is held against the runtime.
import { WIDE_FUNCTIONS, WIDE_RULES } from "../../packages/lower/src/qbasic/precision.ts";
import type { Builtin } from "../../packages/syntax/src/builtin.ts";
import { DIALECT_NAMES } from "../../packages/syntax/src/dialects/names.ts";
import { dialectWithDisk } from "../../packages/syntax/src/dialects/registry.ts";
import type { DialectName, NumberMode } from "../../packages/syntax/src/listing.ts";
import { expect, test } from "vitest";
import { Trial } from "./builtin-trial.ts";
import { usesIn, type Use } from "./builtin-uses.ts";

/** A record may take over more from a relative than its listings can reach. */
const NEVER_CALLED: Partial<Record<DialectName, RegExp>> = {
  // Its lowering has builtins of its own for doubles, LONGs and long strings.
  qbasic: /^((add|sub|mul|div|floor|truncate)Double|toSingle|concat|and|or|not|xor|eqv|imp)$/,
};

async function trialOf(name: DialectName, numbers: NumberMode) {
  const dialect = dialectWithDisk(name);
  const runtime = (await import(`../../packages/runtime/src/${name}.ts`)) as Record<string, never>;
  const wide = name === "qbasic" ? { ...WIDE_RULES, ...WIDE_FUNCTIONS } : undefined;
  const all = usesIn({ ...dialect, wide }, numbers).filter(
    ({ builtin }) => !NEVER_CALLED[name]?.test(builtin.name),
  );
  const uses = [...new Map(all.map((use) => [JSON.stringify(use), use])).values()];
  return { trial: new Trial(dialect, runtime, numbers), uses };
}

const SETTINGS = DIALECT_NAMES.flatMap((name) => [
  [name, "exact"] as const,
  [name, "native"] as const,
]);

test.each<[string, Partial<Builtin>, string]>([
  ["chr", { fails: false }, "fails"],
  ["div", { fails: false }, "fails"],
  ["chr", { domain: [{ min: 0, max: 256, whole: true }] }, "domain"],
  ["inkey", { waits: false }, "waits"],
  ["cls", { stops: true }, "stops"],
  ["len", { range: { min: 0, max: 254, whole: true } }, "range"],
  ["sqr", { range: { min: 0, max: Infinity, whole: true } }, "range"],
  ["str", { result: "number" }, "result"],
  ["rnd", { effect: "reads" }, "effect"],
  ["readString", { effect: "reads" }, "effect"],
  ["inkey", { effect: "reads" }, "effect"],
  ["randomize", { effect: "reads" }, "effect"],
  ["pos", { effect: "none" }, "effect"],
  ["timer", { effect: "none" }, "effect"],
])("%s is found out if it claims %j", async (name, lie, claim) => {
  const { trial, uses } = await trialOf("gwbasic", "exact");
  const { builtin, ...use } = uses.find((it) => it.builtin.name === name) as Use;
  const faults = await trial.faultsOf({ ...use, builtin: { ...builtin, ...lie } });
  expect(faults.map((fault) => fault.split(":")[0])).toContain(claim);
});

test.each(SETTINGS)("%s, %s: each builtin does as it declares", async (name, numbers) => {
  const { trial, uses } = await trialOf(name, numbers);
  const faults: string[] = [];
  for (const use of uses) faults.push(...(await trial.faultsOf(use)));
  expect(uses.length).toBeGreaterThan(20);
  expect([...new Set(faults)]).toEqual([]);
});
