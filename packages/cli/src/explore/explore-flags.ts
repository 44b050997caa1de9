import type { Flags } from "../command.ts";
import { COLUMNS_FLAG, LISTING_FLAGS, MODERN_FLAG, NUMBERS_FLAG } from "../listing-flags.ts";
import { FORCE_FLAG } from "../write-files.ts";

export const EXPLORE_FLAGS = {
  format: { type: "string", choices: ["text", "json"], describe: "How to report (default: text)" },
  record: { type: "string", describe: "Write the plays into this folder, as recordings" },
  force: FORCE_FLAG,
  steps: { type: "string", describe: "The budget, such as 1e8 (default: by the listing's size)" },
  seed: { type: "string", describe: "One seed for all plays: a whole number, or power-on" },
  numbers: NUMBERS_FLAG,
  modern: MODERN_FLAG,
  columns: COLUMNS_FLAG,
  ...LISTING_FLAGS,
} as const satisfies Flags;
