import { isBox, type Arrow, type Box, type Shape, type Sheet } from "../sheets/sheet.ts";
import { ARROWS, escapeMarkup, FAINT, INK, isRound, legendOf, lookOf, SIGNATURE } from "./look.ts";

/** Graphviz measures text without the reader's fonts, and only fixed-pitch ones all agree with it. */
const FONT = '"Courier"';

type Attributes = Record<string, string | number | undefined>;

export function writeDot(sheet: Sheet): string {
  return [
    `// ${SIGNATURE}`,
    "digraph listing {",
    `  graph ${listOf({ fontname: FONT, fontsize: 11, label: headerOf(sheet), labelloc: "t", labeljust: "l" })}`,
    `  graph ${listOf({ nodesep: 0.22, ranksep: 0.24, pad: 0.2, newrank: "true" })}`,
    `  node ${listOf({ fontname: FONT, fontsize: 11, shape: "box", height: 0.25, margin: '"0.09,0.04"' })}`,
    `  edge ${listOf({ fontname: FONT, fontsize: 10, arrowsize: 0.7 })}`,
    ...writeInside(sheet, undefined, "  "),
    ...sheet.arrows.map(({ from, to, ...arrow }) => `  ${writeArrow(from, to, arrow)}`),
    "}\n",
  ].join("\n");
}

function listOf(attributes: Attributes): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return `[${given.map(([name, value]) => `${name}=${value}`).join(", ")}]`;
}

/** Graphviz expands `\N` and its like even in markup. */
function escaped(text: string): string {
  return escapeMarkup(text.replaceAll("\\", "\\\\")).replaceAll("]", "&#93;");
}

function coloured(colour: string, markup: string): string {
  return `<FONT COLOR="${colour}">${markup}</FONT>`;
}

function table(rows: string[]): string {
  return `<<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="1">${rows.map((row) => `<TR>${row}</TR>`).join("")}</TABLE>>`;
}

function cell(markup: string, more = ""): string {
  return `<TD ALIGN="LEFT" BALIGN="LEFT"${more}>${markup}</TD>`;
}

function headerOf(sheet: Sheet): string {
  const title = cell(`<FONT POINT-SIZE="14"><B>${escaped(sheet.title)}</B></FONT>`, ' COLSPAN="6"');
  const keys = legendOf(sheet).map(
    ({ look, sample, meaning }) =>
      cell(coloured(look.colour, sample), ' WIDTH="20"') + cell(`${meaning}  `),
  );
  const rows = [0, 3, 6].map((start) => keys.slice(start, start + 3).join(""));
  return table([title, ...rows.filter((row) => row), cell(" ")]);
}

function writeInside(sheet: Sheet, box: string | undefined, indent: string): string[] {
  return sheet.inside(box).flatMap(([id, item]) => {
    if (!isBox(item)) return [`${indent}${id} ${listOf(shapeAttributes(id, item))}`];
    return [
      `${indent}subgraph cluster_${id} {`,
      `${indent}  graph ${listOf(boxAttributes(item))}`,
      ...writeInside(sheet, id, `${indent}  `),
      `${indent}}`,
    ];
  });
}

function paint(item: Shape | Box): Attributes {
  const { colour, fill, width, line } = lookOf(item);
  const style = `"filled,${line}${isRound(item) ? ",rounded" : ""}"`;
  return {
    class: `"${item.kind}"`,
    style,
    color: `"${colour}"`,
    fillcolor: `"${fill}"`,
    penwidth: width,
  };
}

function boxAttributes(box: Box): Attributes {
  const label = `<${coloured(lookOf(box).colour, `<B>${escaped(box.title)}</B>`)}>`;
  return { label, ...paint(box) };
}

function shapeAttributes(id: string, shape: Shape): Attributes {
  const { kind, heading, rows, mark } = shape;
  const isPart = kind === "part";
  const colour = mark ? lookOf(shape).colour : isPart ? INK : FAINT;
  const head = heading && (mark || isPart ? `<B>${escaped(heading)}</B>` : escaped(heading));
  const font = `<FONT POINT-SIZE="${isPart ? 11 : 9}" COLOR="${colour}">`;
  const cells = [head && `${font}${head}</FONT>`, rows.map(escaped).join("<BR/>")];
  return {
    id,
    label: table(cells.flatMap((markup) => (markup ? cell(markup) : []))),
    fontcolor: `"${mark === "unreachable" ? "#565c68" : INK}"`,
    fontsize: kind === "block" ? undefined : 10,
    ...paint(shape),
  };
}

/** An arrow that rises is written from its head, so that the ranks follow the listing. */
function writeArrow(from: string, to: string, { kind, label, rises, isDirect }: Arrow): string {
  if (kind === "order") return `${from} -> ${to} [style=invis, weight=0]`;
  const { colour, width, line } = ARROWS[kind];
  const isLoud = kind === "suspect" || kind === "proposed";
  const text = label
    .split("\n")
    .map((row) => ` ${escaped(row)} `)
    .join("<BR/>");
  const attributes = listOf({
    label: label ? `<${isLoud ? `<B>${text}</B>` : text}>` : undefined,
    class: `"${kind}"`,
    color: `"${colour}"`,
    fontcolor: `"${colour}"`,
    fontsize: isLoud ? 14 : undefined,
    penwidth: width,
    style: line,
    arrowhead: kind === "call" ? "empty" : undefined,
    arrowtail: kind === "call" ? "empty" : undefined,
    dir: rises ? "back" : undefined,
    weight: isDirect ? 4 : undefined,
  });
  return `${rises ? `${to} -> ${from}` : `${from} -> ${to}`} ${attributes}`;
}
