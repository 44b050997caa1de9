import { IGNORABLE } from "@ungoto/api/options";
import { LISTED, REPEATED, type Flags } from "../command.ts";
import { COLUMNS_FLAG, LISTING_FLAGS } from "../listing-flags.ts";
import { PLAY_FLAGS } from "../play/play-flags.ts";

export const COMPARE_FLAGS = {
  with: {
    type: "string",
    demandOption: true,
    describe: "The other side: DIALECT, DIALECT:FILE, or native",
  },
  input: {
    type: "string",
    describe: "File of what is typed (default: what is piped, or explored plays)",
  },
  "other-input": { type: "string", describe: "File of what is typed on the other side" },
  "other-patch": { ...REPEATED, describe: "File of lines to type over the other side only" },
  ignore: { ...LISTED, describe: `Differences that do not count: ${IGNORABLE.join(", ")}` },
  random: {
    type: "string",
    choices: ["shared", "own"],
    describe: "shared: both get the same draws (default); own: each machine's",
  },
  seed: PLAY_FLAGS.seed,
  watch: { ...REPEATED, describe: "Compare a variable and not the output: E, or E=A(5)" },
  at: { type: "string", describe: "With --watch: the line after which to look: 290, or 290=310" },
  tolerance: { type: "string", describe: "With --watch: the fraction by which numbers may differ" },
  limit: { type: "string", describe: "Stop after this many statements (default: 1000000)" },
  format: { type: "string", choices: ["text", "json"], describe: "How to report (default: text)" },
  columns: COLUMNS_FLAG,
  ...LISTING_FLAGS,
} as const satisfies Flags;
