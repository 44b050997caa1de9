import { groupBy } from "@ungoto/base";
import { isBox, type Arrow, type Box, type Shape, type Sheet } from "../sheets/sheet.ts";
import { ARROWS, INK, isRound, legendOf, lookOf, SIGNATURE, type Look } from "./look.ts";

/** Rows are wrapped already; Mermaid would break them again at a third of their width. */
const FRONT_MATTER = "---\nconfig:\n  flowchart:\n    wrappingWidth: 520\n---\n";

const DASHES: Record<Look["line"], string> = { solid: "0", dashed: "6 4", dotted: "2 3" };

const LINKS: Record<Arrow["kind"], string> = {
  flow: "-->",
  back: "==>",
  call: "-.->",
  never: "-.->",
  suspect: "==>",
  proposed: "-.->",
  order: "~~~",
};

/** Mermaid draws nothing past these, and a diagram cannot raise them for itself. */
export const MERMAID_LIMITS = { maxTextSize: 50_000, maxEdges: 500 };

export function fitsMermaid({ arrows }: Sheet, text: string): boolean {
  return arrows.length <= MERMAID_LIMITS.maxEdges && text.length <= MERMAID_LIMITS.maxTextSize;
}

export function writeMermaid(sheet: Sheet): string {
  const { arrows, items } = sheet;
  const legend = legendOf(sheet).map(({ sample, meaning }) => `${sample} ${meaning}`);
  const linkStyles = Object.entries(ARROWS).flatMap(([kind, look]) => {
    const places = arrows.flatMap((arrow, place) => (arrow.kind === kind ? place : []));
    return places.length > 0 ? `linkStyle ${places.join(",")} ${strokeOf(look)}` : [];
  });
  const looks = groupBy(items.keys(), (id) => lookOf(items.get(id) as Shape | Box));
  const classes = [...looks].flatMap(([look, ids], place) => [
    `classDef look${place} fill:${look.fill},color:${INK},text-align:left,${strokeOf(look)}`,
    `class ${ids.join(",")} look${place}`,
  ]);
  const body = [
    `legend[${labelOf([sheet.title, ...legend])}]`,
    "style legend fill:none,stroke:none,text-align:left",
    ...writeInside(sheet, undefined),
    ...arrows.map(({ from, to, kind, label }) => {
      return `${from} ${LINKS[kind]}${label && `|${labelOf(label.split("\n"))}|`} ${to}`;
    }),
    ...linkStyles,
    ...classes,
  ];
  return `${FRONT_MATTER}%% ${SIGNATURE}\nflowchart TD\n${body.map((row) => `  ${row}\n`).join("")}`;
}

function strokeOf({ colour, width, line }: Look): string {
  return `stroke:${colour},stroke-width:${width}px,stroke-dasharray:${DASHES[line]}`;
}

/** Mermaid reads Markdown, HTML, icons and formulas in a label, so most marks go as entities. */
function labelOf(rows: string[]): string {
  const escaped = rows.map((row) =>
    row
      .replace(/[!-'*:-<>@[-`{-~]/g, (mark) => `#${mark.charCodeAt(0)};`)
      .replace(/^ +| {2,}/g, (spaces) => "#160;".repeat(spaces.length)),
  );
  return `"${escaped.join("<br>")}"`;
}

function writeInside(sheet: Sheet, box: string | undefined): string[] {
  return sheet.inside(box).flatMap(([id, item]) => {
    if (isBox(item)) {
      const inner = writeInside(sheet, id).map((row) => `  ${row}`);
      return [`subgraph ${id}[${labelOf([item.title])}]`, ...inner, "end"];
    }
    const label = labelOf([...(item.heading ? [item.heading] : []), ...item.rows]);
    return isRound(item) ? `${id}([${label}])` : `${id}[${label}]`;
  });
}
