import { IGNORABLE } from "@ungoto/api/options";
import { defineCommand, LISTED, REPEATED, type Flags } from "../command.ts";
import { COLUMNS_FLAG, LISTING_FLAGS } from "../listing-flags.ts";
import { PLAY_FLAGS } from "../play/play-flags.ts";

export const COMPARE_FLAGS = {
  with: {
    type: "string",
    demandOption: true,
    describe: "The other side: DIALECT, DIALECT:FILE, or native",
  },
  input: { type: "string", describe: "File of what is typed (default: standard input, if piped)" },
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

export const compareCommand = defineCommand({
  name: "compare",
  summary: "Run a listing on two machines, or two listings, and show where they part",
  files: "one",
  flags: COMPARE_FLAGS,
  examples: [
    ["game.bas --with trs80 < answers.txt", "The same listing on another machine"],
    ["game.bas --with native < answers.txt", "Does --numbers native change it?"],
    ["old.bas --with mc10:port.bas --watch 'E=A(5)' --at 290", "A value in a listing and its port"],
  ],
  async run([file], flags) {
    const { runComparison } = await import("../compare/run-comparison.ts");
    return runComparison(file, flags);
  },
});
