import { append, InputError, reversePostorder } from "@ungoto/base";
import type { Viz } from "@viz-js/viz";
import { isBox, type Sheet } from "../sheets/sheet.ts";
import { writeDot } from "./dot.ts";
import { escapeMarkup, SIGNATURE } from "./look.ts";

/** Beyond this many arrows, or ranks passed by them all, Graphviz can take many minutes. */
const MOST_ARROWS = 2000;
const MOST_SPAN = 9000;

let graphviz: Promise<Viz> | undefined;

/** About how many ranks the arrows pass in all. Graphviz makes a node at each. */
function spanOf(sheet: Sheet): number {
  const lower = new Map<string | undefined, string[]>([[undefined, [...sheet.items.keys()]]]);
  const ends = sheet.arrows.map(({ from, to, rises }) => (rises ? [to, from] : [from, to]));
  for (const [top, bottom] of ends) append(lower, top, bottom);
  const ranks = new Map<string | undefined, number>();
  const rankOf = (id: string | undefined): number => ranks.get(id) ?? 0;
  for (const id of reversePostorder<string | undefined>(undefined, (id) => lower.get(id) ?? [])) {
    for (const next of lower.get(id) ?? []) ranks.set(next, Math.max(rankOf(next), rankOf(id) + 1));
  }
  return ends.reduce((sum, [top, bottom]) => sum + Math.abs(rankOf(bottom) - rankOf(top)), 0);
}

/** Each shape's group carries its BASIC lines, as `data-lines="100 110"`. */
export async function writeSvg(sheet: Sheet): Promise<string> {
  const { length } = sheet.arrows;
  if (length > MOST_ARROWS || spanOf(sheet) > MOST_SPAN) {
    throw new InputError(
      `${sheet.title} has ${length} arrows, too many or too long to lay out. Draw some of its lines, or write DOT or JSON.`,
    );
  }
  graphviz ??= import("@viz-js/viz").then(({ instance }) => instance());
  const drawn = (await graphviz).renderString(writeDot(sheet), { format: "svg" });
  const title = `<title>${escapeMarkup(sheet.title)}</title>`;
  return drawn
    .slice(drawn.indexOf("<svg"))
    .replace(/<!--.*?-->\n|<title>.*?<\/title>\n/g, "")
    .replace(/>/, () => ` role="img">\n<!-- ${SIGNATURE} -->\n${title}`)
    .replace(/<g id="([^"]*)"/g, (_, id: string) => {
      // Without ids, several pictures can share a page.
      const item = sheet.items.get(id);
      if (!item || isBox(item)) return "<g";
      const part = item.part === undefined ? "" : ` data-part="${item.part}"`;
      return `<g data-lines="${item.lines.join(" ")}"${part}`;
    });
}
