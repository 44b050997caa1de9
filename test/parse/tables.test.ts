import { DIALECT_NAMES } from "../../packages/syntax/src/dialects/names.ts";
import { dialectOf, dialectWithDisk } from "../../packages/syntax/src/dialects/registry.ts";
import { describe, expect, it } from "vitest";

/** Every builtin anywhere in a table. */
function builtinsIn(value: unknown): { name: string }[] {
  if (typeof value !== "object" || value === null) return [];
  if ("name" in value && "fails" in value) return [value as { name: string }];
  return Object.values(value).flatMap(builtinsIn);
}

const TABLES = [
  ...new Set([...DIALECT_NAMES.map(dialectOf), ...DIALECT_NAMES.map(dialectWithDisk)]),
];

describe.each(TABLES)("the table of $name", (dialect) => {
  it("calls only what its runtime exports", async () => {
    const runtime = await import(`../../packages/runtime/src/${dialect.name}.ts`);
    const { keywords, aliases, reservedNames = [] } = dialect.tokens;
    const functions = [...keywords, ...Object.values(aliases), ...reservedNames].map(
      (keyword) => dialect.functions[keyword],
    );
    const missing = builtinsIn({ ...dialect, functions }).filter(
      ({ name }) => !name.includes(".") && !(name in runtime),
    );
    expect([...new Set(missing.map(({ name }) => name))]).toEqual([]);
  });

  it("has a keyword for every function", () => {
    const { keywords, aliases, reservedNames = [], numbered } = dialect.tokens;
    const known = [...keywords, ...Object.values(aliases), ...reservedNames, "&"];
    const names = Object.keys(dialect.functions).map((name) =>
      numbered && name.startsWith(numbered) ? numbered : name,
    );
    expect(names.filter((name) => !known.includes(name))).toEqual([]);
  });

  it("starts every command with a keyword", () => {
    const { keywords, reservedNames = [] } = dialect.tokens;
    const firsts = dialect.commands.map(({ pattern }) => pattern.split(" ")[0]);
    expect(
      firsts.filter((word) => !keywords.includes(word) && !reservedNames.includes(word)),
    ).toEqual([]);
  });
});
