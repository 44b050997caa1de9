// LIST in a program, which some use to show a page of text.
import type { ListingLine } from "@ungoto/syntax";
import type { Dialect } from "@ungoto/syntax/dialects";
import { tokenize, type StatementOf } from "@ungoto/syntax/parse";
import { call, constant } from "../build.ts";
import type { Context } from "../context.ts";
import { leaveUnconverted } from "../formulas/values.ts";

/** Each line that is listed is a line of the output too. */
const MOST_LISTED = 10_000;
const INDENT = "     ";

/** A line as LIST spells it, in pieces between which a row may break. */
function piecesOf({ text }: ListingLine, { tokens, listing }: Dialect): string[] {
  let position = 0;
  return tokenize(text, tokens).flatMap(({ kind, text: spelling, start, end }) => {
    const gap = text.slice(position, start);
    const written = text.slice(start, (position = end));
    if (!listing?.padsKeywords) return gap + (written === "?" ? spelling : written);
    if (kind !== "keyword") return [...(kind === "string" || kind === "text" ? written : spelling)];
    return (tokens.keywords.includes(spelling) ? [spelling] : [...spelling]).map(
      (word) => ` ${word} `,
    );
  });
}

function rowsOf(line: ListingLine, dialect: Dialect): string[] {
  const { width = Infinity } = dialect.listing ?? {};
  const rows = [`${line.number} `];
  for (const piece of piecesOf(line, dialect)) {
    if (rows[rows.length - 1].length >= width) rows.push(INDENT);
    rows[rows.length - 1] += piece;
  }
  return rows;
}

export function lowerList(context: Context, { args }: StatementOf<"command">): void {
  const { dialect, entry, layout, steps, survey } = context;
  const [from, mark, to] = args.map((one) => (one.kind === "constant" ? one.value : undefined));
  const last = Number((mark ? to : from) || Infinity);
  const lines = [...layout.lineStarts]
    .filter(([number]) => number >= Number(from ?? 0) && number <= last)
    .map(([, index]) => layout.entries[index].source.line);
  survey.listed += lines.length;
  if (survey.listed > MOST_LISTED) {
    const message = "This LIST cannot be converted, so a run that reaches it stops there.";
    leaveUnconverted(context, "So long a LIST", message);
  } else {
    const { printer } = dialect.print;
    const device = entry.source.keyword === "LLIST" && printer ? call(printer) : undefined;
    const rows = lines.flatMap((line) => rowsOf(line, dialect));
    for (const row of dialect.listing?.startsRow && rows.length > 0 ? ["", ...rows] : rows)
      steps.act({ kind: "print", items: row ? [constant(row)] : [], newline: true, device });
  }
  if (!dialect.listing?.goesOn) steps.add({ kind: "end" }, []);
}
