import type { Brief } from "./brief.ts";
import { statementOf } from "./features.ts";
import { sensibleLength, type Trial } from "./trial.ts";

/** A trial as far as a number of answers, and the statements that it runs by then. */
export interface Piece {
  trial: Trial;
  length: number;
  statements: number[];
}

export function pieceOf(trial: Trial, { plan }: Brief, length = trial.answers.length): Piece {
  const marks = trial.marks.filter(({ position }) => position <= length);
  const statements = marks.flatMap(({ feature }) => statementOf(feature, plan) ?? []);
  return { trial, length, statements };
}

/** Starting another play is as bad as this many more answers in one. */
const PLAY_COST = 60;
const SILLY_COST = 15;

/** What it runs of `wanted`, for its length as far as the last of that. */
function worthOf({ trial, length }: Piece, wanted: Set<number>, { plan }: Brief): number {
  let [gain, needed] = [0, 0];
  for (const { feature, position } of trial.marks) {
    if (position > length || !wanted.has(statementOf(feature, plan) ?? -1)) continue;
    gain++;
    needed = position;
  }
  return gain / (needed + PLAY_COST + (needed > sensibleLength(trial) ? SILLY_COST : 0));
}

/** Takes the piece that is worth most, again and again, and strikes what it runs off `wanted`. */
export function cover(pieces: Piece[], wanted: Set<number>, brief: Brief): Piece[] {
  const chosen: Piece[] = [];
  for (let useful = pieces; ;) {
    useful = useful
      .map((piece) => ({ piece, worth: worthOf(piece, wanted, brief) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .map(({ piece }) => piece);
    if (useful.length === 0) return chosen;
    chosen.push(useful[0]);
    for (const statement of useful[0].statements) wanted.delete(statement);
  }
}

/** The statements of `goals` that a piece runs and none of the others does. */
export function runOnlyBy(piece: Piece, all: Piece[], goals: Set<number>): number[] {
  const elsewhere = new Set(all.flatMap((other) => (other === piece ? [] : other.statements)));
  return piece.statements.filter((statement) => goals.has(statement) && !elsewhere.has(statement));
}
