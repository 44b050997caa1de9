import { defineCommand } from "../command.ts";
import { EXIT } from "../failure.ts";
import { LISTING_FLAGS, readArguments } from "../listing-flags.ts";
import { sayReading } from "../messages.ts";
import { printResult } from "../write-files.ts";

export const listCommand = defineCommand({
  name: "list",
  summary: "Print a listing or a saved program as its machine would",
  files: "one",
  flags: LISTING_FLAGS,
  examples: [["game.prg --patch fixes.bas", "Show a saved program with its corrections"]],
  async run(files, flags) {
    const { source, options } = await readArguments(files, flags);
    const { list } = await import("@ungoto/api/list");
    const result = await list(source, options);
    sayReading(options.fileName, result);
    printResult(result.text);
    return EXIT.done;
  },
});
