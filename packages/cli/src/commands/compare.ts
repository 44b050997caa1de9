import { defineCommand } from "../command.ts";
import { COMPARE_FLAGS } from "../compare/compare-flags.ts";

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
