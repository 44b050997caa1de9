import { parseRecording } from "@ungoto/api/run";
import { availableParallelism } from "node:os";
import { say } from "../messages.ts";
import { readText } from "../read-file.ts";
import { counted, paintFor, printable } from "../style.ts";
import { checkGame, type Trial, type Verdict } from "./check-game.ts";

/** One change shows in many games, so the later ones get a row each. */
const MOST_DIFFS = 3;
const MOST_THREADS = 4;

const LABELS = { ok: "ok", differs: "FAILED", broken: "FAILED", updated: "updated" };

function show(file: string, { state, account }: Verdict, isInFull: boolean): void {
  const paint = paintFor(process.stderr);
  const rows = account.split("\n").filter((row, index) => {
    const isOfDiff = index > 0 && /^([-+ ]|$)/.test(row);
    return account !== "" && (isInFull || !isOfDiff);
  });
  if (!isInFull && rows.length > 0) rows[0] = rows[0].replace(/ \(- recorded.*/, ".");
  say(`${LABELS[state].padEnd(8)}${file}`);
  for (const row of rows.map(printable)) {
    const colour = row.startsWith("-") ? "red" : row.startsWith("+") && "green";
    process.stderr.write(`${`        ${colour ? paint(colour, row) : row}`.trimEnd()}\n`);
  }
}

/** Says how each game went, and gives whether all of them now play as recorded. */
export async function replayGames(files: string[], trial: Trial): Promise<boolean> {
  const waiting = files.map((file) => ({ file, recording: parseRecording(file, readText(file)) }));
  const tally = { ok: 0, differs: 0, updated: 0, broken: 0 };
  for (let isLate = false; waiting.length > 0 && !isLate;) {
    const batch = waiting.splice(0, Math.min(availableParallelism(), MOST_THREADS));
    const verdicts = await Promise.all(
      batch.map(({ file, recording }) => checkGame(file, recording, trial)),
    );
    verdicts.forEach((verdict, index) => {
      show(batch[index].file, verdict, tally.differs + tally.updated < MOST_DIFFS);
      tally[verdict.state]++;
    });
    isLate = verdicts.some((verdict) => verdict.isLate);
  }
  const summary = [
    `${tally.ok} of ${counted(files.length, "game")} played as recorded`,
    tally.updated && `${tally.updated} updated`,
    waiting.length && `${waiting.length} not tried`,
  ];
  say(`${summary.filter(Boolean).join("; ")}.`);
  if (tally.differs > MOST_DIFFS) say("To see one game's difference: npm test -- --only NAME");
  if (tally.differs > 0) say("If you meant the change: npm test -- --update");
  return tally.differs + tally.broken === 0;
}
