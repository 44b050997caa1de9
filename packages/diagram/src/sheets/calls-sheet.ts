import { listed } from "@ungoto/base";
import { sourcesOf, type Block, type Model } from "../model/model.ts";
import { rangesOf, rangesText, routineTitle } from "../text/titles.ts";
import { wrapped } from "../text/words.ts";
import { bundlesBetween, partShape } from "./bundles.ts";
import { Sheet } from "./sheet.ts";

const LABEL_WIDTH = 20;

/** Which routines call which: those with a block in `shown`, and their callers and callees. */
export function callsSheet(model: Model, title: string, shown: Set<Block>): Sheet {
  const sheet = new Sheet(title);
  const { routines } = model;
  const add = (place: number): string => {
    const id = `r${place}`;
    if (sheet.items.has(id)) return id;
    const { blocks } = routines[place];
    const lines = rangesText(rangesOf(blocks));
    const label = /^\d+$/.test(lines) ? "line" : "lines";
    return sheet.add(id, partShape(routineTitle(model, routines[place]), blocks, [[label, lines]]));
  };
  const isShown = routines.map(({ blocks }) => blocks.some((block) => shown.has(block)));
  for (const place of routines.keys()) if (isShown[place]) add(place);
  for (const { from, to, isCall, edges } of bundlesBetween(routines.map(({ blocks }) => blocks))) {
    if (!isShown[from] && !isShown[to]) continue;
    const [{ isJump, label }] = edges;
    const verb = isCall ? (label === "trap" ? label : "GOSUB") : isJump ? "GOTO" : "runs on";
    const text = `${verb} at ${listed(sourcesOf(edges), "and", 4) || "the start"}`;
    sheet.join(add(from), add(to), {
      kind: isCall ? "call" : "flow",
      label: wrapped(text, LABEL_WIDTH).join("\n"),
      rises: to === 0,
    });
  }
  return sheet;
}
