import { parseRecording, type Recording } from "@ungoto/api/run";
import { listed } from "@ungoto/base";
import { basename } from "node:path";
import { say, showStatus } from "../messages.ts";
import { readText } from "../read-file.ts";
import { counted, paintFor, printable } from "../style.ts";
import { Writer } from "../write-files.ts";
import { Broken, GameThread } from "./game-thread.ts";

/** One change shows in many games, so the later ones are only named. */
const MOST_DIFFS = 3;

interface Trial {
  /** The program. */
  path: string;
  seconds: number;
  update: boolean;
}

function show(label: string, file: string, account: string): void {
  const paint = paintFor(process.stderr);
  showStatus();
  say(`${label.padEnd(8)}${file}`);
  for (const row of account.split("\n").map(printable)) {
    const colour = row.startsWith("-") ? "red" : row.startsWith("+") && "green";
    process.stderr.write(`${`        ${colour ? paint(colour, row) : row}`.trimEnd()}\n`);
  }
}

/** Gives whether the game now asks for more answers than it has. */
async function updateGame(thread: GameThread, file: string, old: Recording): Promise<boolean> {
  const { text, ranOut } = await thread.perform("recordAgain", old);
  const again = await thread.perform("replay", parseRecording(file, text));
  if (again) throw new Broken(`The same answers do not give the same game twice.\n${again}`);
  new Writer([], true).write([{ path: file, text }]);
  return ranOut;
}

/** Says which games differ, and gives whether all of them now play as recorded. */
export async function replayGames(
  files: string[],
  { path, seconds, update }: Trial,
): Promise<boolean> {
  const recordings = files.map((file) => parseRecording(file, readText(file)));
  const thread = new GameThread(path, seconds);
  const label = update ? "updated" : "FAILED";
  const changed: string[] = [];
  const cutShort: string[] = [];
  const shown = new Map<string, string>();
  let alike = 0;
  for (const [index, file] of files.entries()) {
    showStatus(`Replaying ${index + 1} of ${files.length}`);
    try {
      const account = await thread.perform("replay", recordings[index]);
      if (account === undefined) {
        alike++;
        continue;
      }
      if (update && (await updateGame(thread, file, recordings[index]))) cutShort.push(file);
      changed.push(file);
      const change = account.match(/^[-+].*/gm)?.join("\n") ?? account;
      if (shown.size === MOST_DIFFS || shown.has(change)) continue;
      shown.set(change, file);
      show(label, file, account);
    } catch (error) {
      await thread.stop();
      if (!(error instanceof Broken)) throw error;
      show("FAILED", file, error.message);
      break;
    }
  }
  await thread.stop();
  showStatus();

  const named = (some: string[]): string =>
    listed(
      some.map((file) => basename(file)),
      "and",
      8,
    );
  const others = changed.filter((file) => ![...shown.values()].includes(file));
  if (others.length > 0) say(`${label.padEnd(8)}also ${named(others)}`);
  if (cutShort.length > 0) say(`These now end where their answers run out: ${named(cutShort)}.`);
  const unsettled = files.length - alike - changed.length;
  const summary = [
    `${alike} of ${counted(files.length, "game")} played as recorded`,
    update && changed.length > 0 && `${changed.length} updated`,
    unsettled > 1 && `${unsettled - 1} not tried`,
  ];
  say(`${summary.filter(Boolean).join("; ")}.`);
  if (!update && others.length > 0) say("To see another's difference: npm test -- --only NAME");
  if (!update && changed.length > 0) say("If you meant the change: npm test -- --update");
  return unsettled === 0 && (update || changed.length === 0);
}
