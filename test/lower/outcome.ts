import { run } from "@ungoto/api";
import type { DialectName } from "../../packages/syntax/src/listing.ts";
import { describe, expect, it } from "vitest";

/** Lines are apart by " / ", and numbered in tens. */
export function listingOf(lines: string): string {
  return lines
    .split(" / ")
    .map((line, index) => `${(index + 1) * 10} ${line}`)
    .join("\n");
}

/** Runs of blanks in the output become one. */
export async function outcome(dialect: DialectName | undefined, lines: string, input?: string[]) {
  const { output, error } = await run(listingOf(lines), { dialect, input });
  return `${output}${error ? ` ?${error.message} IN ${error.line}` : ""}`
    .replace(/\s+/g, " ")
    .trim();
}

type Case = [dialect: DialectName, lines: string, expected: string, ...input: string[]];

export function describeRuns(groups: Record<string, Case[]>): void {
  describe.each(Object.entries(groups))("%s", (_, cases) => {
    it.each(cases)("in %s, %s", async (dialect, lines, expected, ...input) => {
      expect(await outcome(dialect, lines, input)).toBe(expected);
    });
  });
}
