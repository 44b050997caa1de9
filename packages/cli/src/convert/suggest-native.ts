import type { ConvertResult } from "@ungoto/api";

const ROUNDING_HELPER = /\b(?:add|sub|mul|div)(?:[A-Z][a-z]+)?\(/g;
const MANY = 20;
const MANY_PER_STATEMENT = 0.25;

/** A pointer to native mode, when rounding helpers crowd the code. */
export function suggestNative({ code, stats }: ConvertResult): string | undefined {
  const helpers = code.match(ROUNDING_HELPER)?.length ?? 0;
  if (helpers < Math.max(MANY, stats.statements * MANY_PER_STATEMENT)) return undefined;
  return (
    `The output calls add, sub, mul or div ${helpers} times, to round as the machine did. ` +
    "If its last digits do not matter to you, --numbers native gives plain operators."
  );
}
