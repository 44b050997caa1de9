// What `npm start` runs in a folder written by `convert --project`.
import { readCommandLine } from "../project/command-line.ts";
import { runProcess } from "../run-process.ts";
import { PLAY_FLAGS, readPlayFlags } from "./play-flags.ts";
import { playTypeScript } from "./play-typescript.ts";
import { provideDisk } from "./provide-disk.ts";

await runProcess(async () => {
  const { positionals, values } = readCommandLine(PLAY_FLAGS, ["one TypeScript file to play"]);
  const [path] = positionals;
  return playTypeScript(path, provideDisk(readPlayFlags(values, positionals), { path }));
});
