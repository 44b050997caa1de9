import { at, note } from "../findings.ts";
import type { Rule } from "../rule.ts";

export const lineOrder: Rule = {
  name: "line-order",
  severity: "warning",
  what: "A line is out of order in its file. It is a warning if it stands alone between two lines that belong together, and otherwise info.",
  why: "The machine sorts lines by number, so a line whose number was mistyped runs somewhere else.",
  example: {
    listing: ["10 INPUT A", "20 A=A+1", "80 A=A*2", "40 PRINT A", "50 END"],
    corrected: ["10 INPUT A", "20 A=A+1", "30 A=A*2", "40 PRINT A", "50 END"],
  },
  *check({ listing, text }) {
    const notes = listing.diagnostics.filter(({ rule }) => rule === "line-order");
    if (notes.length === 0) return;
    const typed = listing.lines
      .map((line, rank) => ({
        spot: { line, start: 0, end: line.text.length },
        rank,
        place: line.locate(0, 0),
      }))
      .filter(({ place }) => place.file === notes[0].place?.file)
      .sort((first, second) => first.place.row - second.place.row);
    const strays = typed.flatMap((stray, index) => {
      const [above, below] = [typed[index - 1], typed[index + 1]];
      if (!text.statementsIn(stray.spot.line.number).some(({ keyword }) => keyword !== "REM"))
        return [];
      // Two neighbours that are merely swapped are left to the note.
      if (!above || below?.rank !== above.rank + 1 || Math.abs(stray.rank - above.rank) < 2)
        return [];
      return {
        ...at(stray.spot),
        message: `Line ${stray.spot.line.number} is typed between ${above.spot.line.number} and ${below.spot.line.number}, but runs where its number puts it. Is the number mistyped?`,
        related: [note(above.spot, "It is typed after this line.")],
      };
    });
    yield* strays.length > 0 ? strays : notes;
  },
};
