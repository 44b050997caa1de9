// Evidence from the words beside a value, and from the heading of its column.
import { typeOf, type Expression, type Variable } from "@ungoto/lower/ir";
import { captionAfter, captionBefore, extentIn } from "../english/captions.ts";
import { singular } from "../english/inflect.ts";
import { isA } from "../english/lexicon.ts";
import { firstPhrase, tokensOf, withoutBrackets, type Phrase } from "../english/phrases.ts";
import { quoted, type Clue, type Clues } from "./clues.ts";
import { numberIn, scaled, unwrapped } from "./facts.ts";
import { GAP, rowsAbove, textOf, type Piece, type Row } from "./screen.ts";

type Value = Exclude<Piece, string | null>;

const PLACES =
  /^(position|coordinate|location|point|square|cell|sector|quadrant|vector|corner|center|centre)$/;

function isValue(piece: Piece | undefined): piece is Value {
  return typeof piece === "object" && piece !== GAP;
}

/** Notes a clue about the variable that an expression shows. What is said of one element says less of its array. */
export function addAbout(clues: Clues, shown: Expression, clue: Clue): void {
  const [inner, scale] = scaled(unwrapped(shown));
  const bare = unwrapped(inner);
  let variable: Variable;
  let share = (clue.share ?? 1) * (scale === 1 ? 1 : 0.5);
  if (bare.kind === "variable") variable = bare.variable;
  else if (bare.kind === "element") {
    variable = bare.array;
    const isOne = !variable.isCell && bare.subscripts.some((one) => numberIn(one) !== undefined);
    if (isOne && clue.kind !== "heading") share *= 0.25;
  } else return;
  clues.add(variable, { ...clue, share });
}

/** One of several values that one phrase stands for: "positionX", "guess2". */
export function memberOf(
  { words }: Phrase,
  members: Expression[],
  at: number,
  isPlace = false,
): Phrase {
  const own = words.map((word, place) => (place === words.length - 1 ? singular(word) : word));
  const letters = members.map((one) => (one.kind === "variable" ? one.variable.name[0] : ""));
  const hasAxes =
    members.length <= 3 &&
    (isPlace || own.some((word) => PLACES.test(word)) || letters.join("").startsWith("XY"));
  const stem = own.filter((word) => word !== "coordinate").slice(-2);
  return { words: [...(stem.length > 0 ? stem : own), hasAxes ? "xyz"[at] : String(at + 1)] };
}

function textAt(pieces: Piece[], from: number, step: number): string {
  let at = from;
  while (
    step < 0 &&
    (pieces[at] === GAP || (typeof pieces[at] === "string" && !/\S/.test(pieces[at] as string)))
  )
    at--;
  const piece = pieces[at];
  return typeof piece === "string" ? piece : "";
}

/** The values from this one on that only commas part. */
function runAt(pieces: Piece[], from: number): Expression[] {
  const run: Expression[] = [];
  for (let at = from; isValue(pieces[at]); at += 2) {
    run.push((pieces[at] as Value).value);
    const after = textAt(pieces, at + 1, 1);
    // A value with a unit of its own is no coordinate.
    if (run.length > 1 && captionAfter(after, "")?.form === "unit") run.pop();
    if (after.trim() !== ",") break;
  }
  return run;
}

function readCaptions(clues: Clues, { pieces }: Row): void {
  pieces.forEach((piece, at) => {
    if (!isValue(piece)) return;
    const { value, line } = piece;
    const isInflected =
      isValue(pieces[at + 2]) &&
      typeOf((pieces[at + 2] as Value).value) === "string" &&
      /^ *\w+$/.test(textAt(pieces, at + 1, 1));
    const [before, after] = [
      textAt(pieces, at - 1, -1),
      textAt(pieces, at + 1, 1) + (isInflected ? "S" : ""),
    ];
    const isText = typeOf(unwrapped(value)) === "string";
    const unit = isText ? undefined : captionAfter(after, before);
    const followsValue =
      isValue(pieces[at - 2]) && !/[a-z]{2}.*[,.:; ] +\S|[:=]/i.test(before.trim());
    const caption = /[a-z]/i.test(before)
      ? captionBefore(textOf(pieces.slice(0, at)).replace(/ +0 +/g, " 0 "))
      : undefined;
    const extent = unit && extentIn(after);
    if (extent && (caption?.form === "stated" || unit.form === "measure")) {
      const words = [...(caption?.form === "stated" ? caption.words.slice(-2) : []), extent];
      return addAbout(clues, value, {
        words,
        kind: words.length > 1 ? "stated" : "unit",
        line,
        why: `printed before ${quoted(after)}`,
      });
    }
    if (unit && !(unit.form === "loose" && caption)) {
      addAbout(clues, value, {
        ...unit,
        kind: unit.form,
        line,
        why: `printed before ${quoted(after)}`,
      });
    }
    if (!caption || (isText && caption.form !== "stated" && !/ {3}$/.test(before))) return;
    // Text that a sentence goes on from is not what a colon introduced, and a unit belongs to the value before.
    if (
      isText
        ? /:\s*$/.test(before) && /^ *[a-z]{2}/i.test(after)
        : isValue(pieces[at - 2]) && caption.words.every((word) => isA(word, "measure"))
    )
      return;
    const clue = { kind: caption.form, line, why: `printed after ${quoted(before.slice(-60))}` };
    const run = runAt(pieces, at);
    if (run.length === 1) {
      const words =
        caption.form === "place" ? [...caption.words.slice(-2), "position"] : caption.words;
      // Between two values, a bare word is as likely to be the unit of the first.
      const share = followsValue && caption.form === "bare" ? 0.4 : 1;
      return addAbout(clues, value, { ...caption, ...clue, words, share });
    }
    run.forEach((member, place) =>
      addAbout(clues, member, {
        ...memberOf(caption, run, place, caption.form === "place"),
        ...clue,
      }),
    );
  });
}

function cellsOf(pieces: Piece[]): Piece[][] {
  const cells: Piece[][] = [[]];
  for (const piece of pieces) {
    const isBlank = piece === GAP || (typeof piece === "string" && !/\S/.test(piece));
    if (isBlank) cells.push([]);
    else cells[cells.length - 1].push(piece);
  }
  return cells.filter((cell) => cell.length > 0);
}

/** The captions in a row of nothing else, if there are as many as are wanted. */
function headingsIn({ pieces }: Row, count: number): string[] | undefined {
  if (pieces.some(isValue)) return undefined;
  const text = textOf(pieces).trim();
  const cells = cellsOf(pieces).map((cell) => textOf(cell));
  const choices = [cells, text.split(/ {2,}/)];
  const isCaption = (cell: string): boolean =>
    /[a-z]/i.test(cell) && cell.trim().split(/ +/).length <= 4 && !cell.includes(",");
  return choices.find((one) => one.length === count && one.every(isCaption));
}

/** With `answer`, the row ends in a question whose answer fills the last column. */
export function readHeadings(clues: Clues, row: Row, answer?: Value): void {
  const cells = [
    ...cellsOf(row.pieces.filter((piece) => !answer || piece !== "? ")),
    ...(answer ? [[answer]] : []),
  ];
  if (cells.length < 2) return;
  // Between a row and its headings stand only other rows of the table, and rules.
  const isBody = ({ pieces }: Row): boolean =>
    pieces.some(isValue) ? cellsOf(pieces).length === cells.length : !/[a-z]/i.test(textOf(pieces));
  const above = rowsAbove(row).find((one) => !isBody(one));
  const values = cells.filter((cell) => cell.some(isValue)).length;
  const hasGap = row.pieces.indexOf(GAP, 1) > 0;
  const headings = above && (values > 1 || hasGap) ? headingsIn(above, cells.length) : undefined;
  headings?.forEach((heading, at) => {
    const shown = cells[at].find(isValue);
    const phrase = firstPhrase(tokensOf(withoutBrackets(heading).replace("/", " per ")));
    if (!shown || !phrase) return;
    const kind = phrase.words.every((word) => isA(word, "measure")) ? "measure" : "heading";
    addAbout(clues, shown.value, {
      ...phrase,
      kind,
      line: shown.line,
      why: `printed under ${quoted(heading)}`,
    });
  });
}

export function readPrinted(clues: Clues, rows: Row[]): void {
  for (const row of rows) {
    readCaptions(clues, row);
    readHeadings(clues, row);
  }
}
