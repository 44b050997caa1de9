import { defineCommand, type Flags } from "../command.ts";
import { UserError } from "../failure.ts";
import { COLUMNS_FLAG, LISTING_FLAGS, NUMBERS_FLAG, readArguments } from "../listing-flags.ts";
import { PLAY_FLAGS, readPlayFlags } from "../play/play-flags.ts";

const CONVERSION_FLAGS = {
  numbers: NUMBERS_FLAG,
  columns: COLUMNS_FLAG,
  ...LISTING_FLAGS,
} satisfies Flags;

export const runCommand = defineCommand({
  name: "run",
  summary: "Play a listing, or a converted .ts file",
  files: "one",
  flags: { ...PLAY_FLAGS, ...CONVERSION_FLAGS },
  examples: [
    ["maze.bas", "Play on the terminal"],
    ["maze.bas < answers.txt", "Take the typed lines from a file"],
    ["maze.ts", "Play converted code, edited or not"],
  ],
  async run([file], flags) {
    const settings = readPlayFlags(flags);
    if (/\.m?ts$/i.test(file)) {
      const needless = Object.keys(CONVERSION_FLAGS).find((flag) => flag in flags);
      if (needless)
        throw new UserError(`--${needless} is for listings; ${file} is converted already`);
      const { playTypeScript } = await import("../play/play-typescript.ts");
      return playTypeScript(file, settings);
    }
    const { source, options } = await readArguments(file, flags);
    const { playListing } = await import("../play/play-listing.ts");
    return playListing(
      source,
      { ...options, numbers: flags.numbers, columns: flags.columns },
      settings,
    );
  },
});
