import { linesOf, type Block } from "../model/model.ts";
import { ascending, wrapped } from "../text/words.ts";
import type { Shape } from "./sheet.ts";

const WIDTH = 26;

/** The shape that stands for many blocks. Of the notes, those with no facts are left out. */
export function partShape(
  title: string,
  blocks: Block[],
  notes: [label: string, facts: string][],
): Shape {
  const [heading, ...hint] = title.split(": ");
  const rows = [
    ...(hint.length > 0 ? wrapped(hint.join(": "), WIDTH) : []),
    ...notes.flatMap(([label, facts]) => (facts ? wrapped(`${label} ${facts}`, WIDTH, "  ") : [])),
  ];
  return { kind: "part", heading, rows, lines: ascending(blocks.flatMap(linesOf)) };
}
