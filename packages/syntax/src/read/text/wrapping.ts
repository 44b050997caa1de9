// Decides whether a row continues the line above, and how the two join.
import { isProse, isStatement, splitsKeyword, startsWithKeyword } from "../resemblance.ts";
import { wholeRow } from "../source-line.ts";
import { isRemark, isTerminalTalk, type Candidate } from "./select-rows.ts";

/** A printer or screen that broke every long line at one column. */
interface Margin {
  width: number;
  /** Blanks that it put before each continuation. */
  indent: number;
}

export interface Seam {
  /** The line so far, and the row on which it stopped. */
  text: string;
  above: Candidate;
  below: Candidate;
  /** The number on `below` lies between those of the lines around it. */
  inSequence: boolean;
  margin?: Margin;
}

export type Reading = "continues" | "probably-continues" | "separate";

const USUAL_WIDTHS = [22, 32, 38, 39, 40, 64, 72, 79, 80, 132];
const UNFINISHED =
  /([=+*/^<>(−–-]|(THEN|ELSE|GOTO|GOSUB|STEP|DATA|POKE)|(?<![A-Z])(TO|AND|OR|NOT|IF|FOR|ON|LET|DIM|READ|INPUT|DEF))$/i;
const CANNOT_BEGIN = /^([:;,)]|[=+*/^<>-]\s*[\w("]|(THEN|ELSE|AND|OR|TO|STEP)(?![a-z]))/;
const DECORATION = /^([^\w"\s])(\s*\1){2,}/;

function indentOf({ row }: Candidate): number {
  return wholeRow(row).start;
}

export function findMargin(candidates: Candidate[]): Margin | undefined {
  const width = candidates.reduce((most, { row }) => Math.max(most, row.text.length), 0);
  const isFull = (index: number): boolean => candidates[index - 1].row.text.length === width;
  const seams = [...candidates.keys()].filter((index) => {
    const below = candidates[index];
    if (below.isLine || !below.adjacent || isRemark(below) || isTerminalTalk(below)) return false;
    return !below.label || isFull(index);
  });
  const full = seams.filter(isFull);
  const enough = USUAL_WIDTHS.includes(width) ? 1 : 2;
  if (full.length < enough || full.length < seams.length * 0.6) return undefined;
  const indent = full.reduce((least, index) => Math.min(least, indentOf(candidates[index])), width);
  return { width, indent: indent > 1 ? indent : 0 };
}

/** What kind of text the line stops in. */
function endsIn(text: string): "string" | "remark" | "code" {
  const outside = text.replace(/["“”„][^"“”]*["“”]/g, "§");
  const opener = /["“”„]|REM|'/i.exec(outside)?.[0];
  if (opener === undefined) return "code";
  return /REM|'/i.test(opener) ? "remark" : "string";
}

function hasOddQuotes(text: string): boolean {
  return (text.match(/["“”]/g)?.length ?? 0) % 2 === 1;
}

function reachesMargin({ above, margin }: Seam): boolean {
  return above.row.text.length === margin?.width;
}

export function readSeam(seam: Seam): Reading {
  if (!seam.below.adjacent) {
    return !seam.below.label && /^:\s*[\w?]/.test(seam.below.body)
      ? "probably-continues"
      : "separate";
  }
  return seam.below.label ? readNumberedSeam(seam) : readUnnumberedSeam(seam);
}

/** A row that starts with digits is a line of its own unless it makes no sense as one. */
function readNumberedSeam(seam: Seam): Reading {
  const { text, below, inSequence } = seam;
  const context = endsIn(text);
  const tail = text.trimEnd().slice(-10);
  const wantsMore = context === "code" && (UNFINISHED.test(tail) || tail.endsWith(","));
  const atMargin = reachesMargin(seam);
  const closes = context === "string" && hasOddQuotes(below.body);
  let continues: boolean;
  if (below.isLine) {
    const goesOn = /^(:|GOTO|GOSUB)/i.test(below.body);
    const endsString = closes && /^[^"]*[A-Z.!?]"[;,]?$/i.test(below.body);
    const fits = atMargin ? goesOn || context !== "code" : wantsMore && goesOn;
    continues = !inSequence && (fits || endsString);
  } else if (/^[A-Z]/i.test(below.body) && !CANNOT_BEGIN.test(below.body.toUpperCase())) {
    continues = !inSequence && (atMargin || wantsMore || closes);
  } else {
    continues = atMargin || wantsMore || closes || (!inSequence && CANNOT_BEGIN.test(below.body));
  }
  if (!continues) return "separate";
  return atMargin && !inSequence && !below.isLine ? "continues" : "probably-continues";
}

function readUnnumberedSeam(seam: Seam): Reading {
  const { text, above, below, margin } = seam;
  const { body } = below;
  const context = endsIn(text);
  const closesString = context === "string" && hasOddQuotes(body);
  if (isRemark(below) && !(context === "string" && body.startsWith("'"))) {
    // REMAINING" is no remark.
    return closesString && /^REM[A-Z]/i.test(body) ? "probably-continues" : "separate";
  }
  if (isTerminalTalk(below)) {
    const isStatementToo = /^(RUN|NEW|LIST)$/i.test(body) && /(THEN|ELSE|:)\s*$/i.test(text);
    return isStatementToo && context === "code" ? "probably-continues" : "separate";
  }
  if (reachesMargin(seam)) return "continues";
  const indented = indentOf(below) > (above.label?.start ?? 0);
  // Editors drop the blanks at the end of a row, which leaves it short of the margin.
  const nearMargin = margin !== undefined && above.row.text.length >= margin.width - 8;
  if (closesString) return "probably-continues";
  if (context !== "code") return indented || nearMargin ? "probably-continues" : "separate";
  if (DECORATION.test(body)) return "separate";

  const tail = text.trimEnd().slice(-10);
  const inData = /DATA[^:]*$/i.test(text);
  if (isProse(body) && !(inData && (indented || tail.endsWith(",")))) return "separate";
  if (UNFINISHED.test(tail) || CANNOT_BEGIN.test(body) || splitsKeyword(text, body)) {
    return "continues";
  }
  if (/[:,]$/.test(tail)) return inData || indented ? "continues" : "probably-continues";
  const isComplete = /([\d)"$]|END|STOP|RETURN)$/i.test(tail);
  if (isStatement(body)) {
    const takesIt = /^\s*(IF|ON)/i.test(text.slice(text.lastIndexOf(":") + 1)) && /^GO/i.test(body);
    const isOperand = /^(?!PRINT|INPUT|IF)[A-Z]+\$?\(/i.test(body) && startsWithKeyword(body);
    return takesIt || isOperand || (indented && !isComplete) ? "probably-continues" : "separate";
  }
  const isCode = /["($;,=]/.test(body) || (!isComplete && /^[A-Z]\w?$/i.test(body));
  return isCode || indented || nearMargin ? "probably-continues" : "separate";
}

/** How to join: the blanks to put in, and the column of `below` from which to go on. */
export function joinAt(seam: Seam): { blanks: number; start: number } {
  const { text, above, below, margin } = seam;
  const indent = indentOf(below);
  const inCode = endsIn(text) === "code";
  if (margin && indent >= margin.indent) {
    const short = margin.width - above.row.text.length;
    if (short === 0 || !inCode) return { blanks: short, start: margin.indent };
  }
  const rest = below.row.text.slice(indent);
  const touches =
    /\s$/.test(text.slice(-1)) ||
    (inCode && (/[:,;(]$/.test(text) || /^[:,;)$]/.test(rest) || splitsKeyword(text, rest)));
  return { blanks: touches ? 0 : 1, start: indent };
}
