import { EXPLAIN_FORMATS } from "@ungoto/api/options";
import { defineCommand } from "../command.ts";
import { EXIT } from "../failure.ts";
import { LISTING_FLAGS, readArguments } from "../listing-flags.ts";
import { sayReading } from "../messages.ts";
import { printResult } from "../write-files.ts";

export const explainCommand = defineCommand({
  name: "explain",
  summary: "Outline a listing, put it into pseudocode, and say what each variable is for",
  files: "one",
  flags: {
    format: { type: "string", choices: EXPLAIN_FORMATS, describe: "What to write (default: text)" },
    ...LISTING_FLAGS,
  },
  examples: [["game.bas --format markdown > game.md", "Notes to start a port from"]],
  async run(files, flags) {
    const { source, options } = await readArguments(files, flags);
    const { explain } = await import("@ungoto/api/explain");
    const result = await explain(source, { ...options, format: flags.format });
    sayReading(options.fileName, result);
    printResult(result.text);
    return EXIT.done;
  },
});
