import { InputError, type Diagnostic } from "@ungoto/base";
import { writeDot } from "./formats/dot.ts";
import { writeHtml } from "./formats/html.ts";
import { writeJson } from "./formats/json.ts";
import { fitsMermaid, MERMAID_LIMITS, writeMermaid } from "./formats/mermaid.ts";
import { writeSvg } from "./formats/svg.ts";
import { linesOf, type Block, type Model } from "./model/model.ts";
import { callsSheet } from "./sheets/calls-sheet.ts";
import { flowSheet } from "./sheets/flow-sheet.ts";
import { overviewSheet } from "./sheets/overview-sheet.ts";
import { findParts, type Cut, type Part } from "./sheets/parts.ts";
import type { Sheet } from "./sheets/sheet.ts";
import { findSuspects, type Suspicion } from "./sheets/suspects.ts";
import { routineTitle } from "./text/titles.ts";
import { harmless, rangeText } from "./text/words.ts";

export interface DrawOptions extends Cut {
  format: "svg" | "dot" | "mermaid" | "json" | "html";
  view: "flow" | "calls" | "overview";
  /** Also draw each part, where the format holds one picture. */
  drawParts?: boolean;
}

export interface DrawnPart extends Cut {
  title: string;
  text?: string;
}

export interface Drawing {
  text: string;
  /** What the shapes of an overview stand for. Empty if `text` is no overview. */
  parts: DrawnPart[];
  diagnostics: Diagnostic[];
}

/** With more blocks than this, a program is drawn as an overview and parts. */
const LARGEST_WHOLE = 130;
/** The same for a cut, where the user has said what they want and only Graphviz's time matters. */
const LARGEST_CUT = 500;

const WRITERS = { svg: writeSvg, dot: writeDot, mermaid: writeMermaid };

export async function draw(
  model: Model,
  suspicions: Suspicion[],
  options: DrawOptions,
): Promise<Drawing> {
  const { format, view, drawParts } = options;
  const suspects = findSuspects(model, suspicions);
  const { title, blocks } = cutOut(model, options);
  const isCut = options.lines !== undefined || options.routine !== undefined;
  const isLarge = blocks.length > (isCut ? LARGEST_CUT : LARGEST_WHOLE);
  const isWhole = view === "flow" && !isLarge;
  const whole =
    isWhole && format !== "json" ? flowSheet(model, { title, blocks, suspects }) : undefined;
  // Only its text tells whether Mermaid can take a sheet.
  const tried = whole && format === "mermaid" ? writeMermaid(whole) : undefined;
  if (whole && tried && fitsMermaid(whole, tried))
    return { text: tried, parts: [], diagnostics: [] };
  const hasParts = view !== "calls" && (!isWhole || tried !== undefined);
  const parts = hasParts ? findParts(model, blocks) : [];
  const described = parts.map(({ title, lines, routine }) => ({ title, lines, routine }));
  if (format === "json")
    return {
      text: writeJson(model, blocks, suspects, described),
      parts: described,
      diagnostics: [],
    };

  const partOf = new Map<Block, number>();
  parts.forEach((part, place) => part.blocks.forEach((block) => partOf.set(block, place)));
  const sheetOf = (part: Part): Sheet =>
    part.blocks.length > LARGEST_CUT
      ? overviewSheet(model, part.title, findParts(model, part.blocks), suspects)
      : flowSheet(model, { ...part, suspects, partOf });
  const first = hasParts
    ? overviewSheet(model, `${title}: overview`, parts, suspects)
    : (whole ?? callsSheet(model, `${title}: calls`, new Set(blocks)));
  if (format === "html") {
    const text = await writeHtml(model.spelling, [first, ...parts.map(sheetOf)]);
    return { text, parts: described, diagnostics: [] };
  }
  const sheets = [first, ...(drawParts ? parts.map(sheetOf) : [])];
  const texts = await Promise.all(sheets.map((sheet) => WRITERS[format](sheet)));
  const unfit = sheets.filter(
    (sheet, at) => format === "mermaid" && !fitsMermaid(sheet, texts[at]),
  );
  return {
    text: texts[0],
    parts: described.map((part, at) => (drawParts ? { ...part, text: texts[at + 1] } : part)),
    diagnostics: unfit.map(pastMermaid),
  };
}

function pastMermaid({ title }: Sheet): Diagnostic {
  const { maxTextSize, maxEdges } = MERMAID_LIMITS;
  return {
    rule: "large-diagram",
    severity: "warning",
    message: `"${title}" is past Mermaid's limit of ${maxTextSize} characters or ${maxEdges} arrows. Draw fewer lines, use another format, or raise maxTextSize and maxEdges where it is shown.`,
  };
}

function cutOut(model: Model, { lines, routine: line }: Cut): { title: string; blocks: Block[] } {
  const { name } = model.program.listing;
  const titles = [harmless(name.replace(/^.*[\\/]/, ""))];
  let { blocks } = model;
  if (line !== undefined) {
    const holder = blocks.find((block) => linesOf(block).includes(line));
    const routine =
      model.routines.find((it) => it.line === line) ?? (holder && model.routineOf.get(holder));
    if (!routine) throw new InputError(`${name} has no line ${line}, so no routine is there.`);
    titles.push(routineTitle(model, routine));
    blocks = routine.blocks;
  }
  if (lines) {
    const isInside = (block: Block): boolean =>
      [...linesOf(block), block.first.line.number].some((it) => it >= lines.from && it <= lines.to);
    blocks = blocks.filter(isInside);
    const range = lines.to === Infinity ? `from ${lines.from}` : rangeText(lines);
    titles.push(`lines ${range}`);
    const where = line === undefined ? name : `The routine at line ${line} of ${name}`;
    if (blocks.length === 0) throw new InputError(`${where} has no lines ${range}.`);
  }
  return { title: titles.join(", "), blocks };
}
