// How things look in every format. Each differs from the rest in more than its colour.
import { isBox, type Arrow, type Box, type Shape, type Sheet } from "../sheets/sheet.ts";

export interface Look {
  colour: string;
  fill?: string;
  width: number;
  line: "solid" | "dashed" | "dotted";
  /** What the legend calls it, after a sample. */
  legend?: [sample: string, meaning: string];
}

export const INK = "#1f2430";
export const FAINT = "#6b7280";
const RED = "#c81e1e";
const AMBER = "#b45309";
const BLUE = "#1d5fbf";
const VIOLET = "#6d3fb5";

export const ARROWS: Record<Exclude<Arrow["kind"], "order">, Look> = {
  flow: { colour: "#3f4654", width: 1, line: "solid" },
  back: { colour: BLUE, width: 1.8, line: "solid", legend: ["━━", "goes back"] },
  call: { colour: VIOLET, width: 2, line: "dotted", legend: ["····", "GOSUB"] },
  never: { colour: "#8b919c", width: 1, line: "dotted", legend: ["· ·", "never taken"] },
  suspect: { colour: RED, width: 4, line: "solid", legend: ["▬▬", "suspect jump"] },
  proposed: { colour: RED, width: 2.5, line: "dashed", legend: ["╍╍", "proposed jump"] },
};

const BOXES: Record<Box["kind"], Look> = {
  loop: { colour: BLUE, fill: "#f1f6fe", width: 1, line: "solid" },
  subroutine: { colour: VIOLET, fill: "#faf8fe", width: 2, line: "solid" },
  "ill-structured": {
    colour: AMBER,
    fill: "#fff5e0",
    width: 1.5,
    line: "dashed",
    legend: ["┅┅", "ill-structured"],
  },
};

const MARKS: Record<NonNullable<Shape["mark"]>, Look> = {
  entry: { colour: AMBER, fill: "#ffffff", width: 3, line: "solid", legend: ["▶", "its entry"] },
  unreachable: {
    colour: FAINT,
    fill: "#e9eaed",
    width: 1,
    line: "dashed",
    legend: ["░░", "unreachable"],
  },
  data: { colour: FAINT, fill: "#ffffff", width: 1, line: "dotted" },
  fault: { colour: RED, fill: "#fff1f1", width: 2, line: "solid" },
};

const PLAIN: Look = { colour: "#3f4654", fill: "#ffffff", width: 1, line: "solid" };
const STUB: Look = {
  ...PLAIN,
  fill: "#f3f4f6",
  line: "dashed",
  legend: ["( )", "drawn elsewhere"],
};

export function lookOf(item: Shape | Box): Look {
  if (isBox(item)) return BOXES[item.kind];
  return item.mark ? MARKS[item.mark] : item.kind === "stub" ? STUB : PLAIN;
}

export function isRound({ kind }: Shape | Box): boolean {
  return kind === "stub" || kind === "terminal" || kind === "loop";
}

/** The looks that the sheet uses and that need a word. */
export function legendOf(sheet: Sheet): { look: Look; sample: string; meaning: string }[] {
  const used = new Set([
    ...Array.from(sheet.items.values(), lookOf),
    ...sheet.arrows.flatMap(({ kind }) => (kind === "order" ? [] : ARROWS[kind])),
  ]);
  return [...Object.values({ ...ARROWS, ...BOXES, ...MARKS }), STUB].flatMap((look) =>
    used.has(look) && look.legend ? { look, sample: look.legend[0], meaning: look.legend[1] } : [],
  );
}

/** Every format has this near its top, by which a later run knows its own files. */
export const SIGNATURE = "Drawn by ungoto";

export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
