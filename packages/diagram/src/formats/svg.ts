import { InputError } from "@ungoto/syntax/diagnostic";
import type { Viz } from "@viz-js/viz";
import { isBox, type Sheet } from "../sheets/sheet.ts";
import { writeDot } from "./dot.ts";
import { escapeMarkup, SIGNATURE } from "./look.ts";

/** Beyond this, Graphviz can take many minutes. */
const MOST_ARROWS = 2000;

let graphviz: Promise<Viz> | undefined;

/** Each shape's group carries its BASIC lines, as `data-lines="100 110"`. */
export async function writeSvg(sheet: Sheet): Promise<string> {
  const { length } = sheet.arrows;
  if (length > MOST_ARROWS) {
    throw new InputError(
      `${sheet.title} has ${length} arrows, too many to lay out. Draw some of its lines, or write DOT or JSON.`,
    );
  }
  graphviz ??= import("@viz-js/viz").then(({ instance }) => instance());
  const drawn = (await graphviz).renderString(writeDot(sheet), { format: "svg" });
  const items = new Map(sheet.items);
  const title = `<title>${escapeMarkup(sheet.title)}</title>`;
  return drawn
    .slice(drawn.indexOf("<svg"))
    .replace(/<!--.*?-->\n|<title>.*?<\/title>\n/g, "")
    .replace(/>/, () => ` role="img">\n<!-- ${SIGNATURE} -->\n${title}`)
    .replace(/<g id="([^"]*)"/g, (_, id: string) => {
      // Without ids, several pictures can share a page.
      const item = items.get(id);
      if (!item || isBox(item)) return "<g";
      const part = item.part === undefined ? "" : ` data-part="${item.part}"`;
      return `<g data-lines="${item.lines.join(" ")}"${part}`;
    });
}
