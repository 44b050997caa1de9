// What `npm test` runs in a folder written by `convert --project`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { EXIT, UserError } from "../failure.ts";
import { PLAY_FLAGS, readPlayFlags } from "../play/play-flags.ts";
import { runProcess } from "../run-process.ts";
import { statOf } from "../write-files.ts";
import { readCommandLine } from "./command-line.ts";
import { replayGames } from "./replay-games.ts";
import { findUnitTests, runUnitTests } from "./unit-tests.ts";

const DEFAULT_SECONDS = 60;

const FLAGS = {
  timeout: PLAY_FLAGS.timeout,
  update: { type: "boolean", short: "u" },
  only: { type: "string" },
} as const;

function findGames(folder: string): string[] {
  return (statOf(folder)?.isDirectory() ? readdirSync(folder) : [])
    .filter((name) => !name.startsWith(".") && !name.endsWith(".md"))
    .sort()
    .map((name) => join(folder, name));
}

await runProcess(async () => {
  const { positionals, values } = readCommandLine(FLAGS, [
    "a TypeScript file",
    "a folder of games",
  ]);
  const [path, folder] = positionals;
  const { update = false, only = "" } = values;
  const { seconds = DEFAULT_SECONDS } = readPlayFlags(values, []);
  const [games, units] = [findGames(folder), findUnitTests()].map((files) =>
    files.filter((file) => file.includes(only)),
  );
  if (games.length + units.length === 0) {
    throw new UserError(
      only
        ? `no recording or unit test has "${only}" in its name`
        : `${folder} holds no game to replay. Record one with: npm start -- --record ${folder}/game.jsonl`,
    );
  }
  const unitsPass = units.length === 0 || runUnitTests(units, seconds);
  const gamesPass = games.length === 0 || (await replayGames(games, { path, seconds, update }));
  if (!unitsPass && games.length > 0) process.stderr.write("A unit test failed: see above.\n");
  return unitsPass && gamesPass ? EXIT.done : EXIT.listingAtFault;
});
