import { defineCommand } from "../command.ts";
import { EXPLORE_FLAGS } from "../explore/explore-flags.ts";

export const exploreCommand = defineCommand({
  name: "explore",
  summary: "Play a listing by itself, to find its crashes and a few plays that cover it",
  files: "one",
  flags: EXPLORE_FLAGS,
  examples: [
    ["game.bas", "The lines reached, the plays, and each crash with its input"],
    ["game.bas --record game/recordings", "Keep the plays as a project's tests"],
  ],
  async run([file], flags) {
    const { runExploration } = await import("../explore/run-exploration.ts");
    return runExploration(file, flags);
  },
});
