import type { Brief } from "./brief.ts";
import { statementOf } from "./features.ts";
import { isSensible, type Trial } from "./trial.ts";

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

/** Takes the piece that runs the most of `wanted`, again and again, and strikes off what it runs. */
export function cover(pieces: Piece[], wanted: Set<number>): Piece[] {
  const chosen: Piece[] = [];
  let useful = pieces;
  for (;;) {
    const rated = useful
      .map((piece) => {
        const gain = piece.statements.filter((statement) => wanted.has(statement)).length;
        return { piece, worth: gain && gain + (isSensible(piece.trial) ? 0.5 : 0) };
      })
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth || a.piece.length - b.piece.length);
    if (rated.length === 0) return chosen;
    useful = rated.map(({ piece }) => piece);
    chosen.push(useful[0]);
    for (const statement of useful[0].statements) wanted.delete(statement);
  }
}

/** The statements of `goals` that a piece runs and none of the others does. */
export function runOnlyBy(piece: Piece, all: Piece[], goals: Set<number>): number[] {
  const elsewhere = new Set(all.flatMap((other) => (other === piece ? [] : other.statements)));
  return piece.statements.filter((statement) => goals.has(statement) && !elsewhere.has(statement));
}
