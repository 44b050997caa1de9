import type { DataRules, Dialect } from "../dialects/dialect.ts";
import type { DataItem, Statement, Token } from "./tree.ts";

const ITEM = / *(?:"([^"]*)"? *([^,:]*)|([^,:]*))(.?)/sy;

/** The items in what follows DATA, and how much of the text READ takes them from. */
export function splitData(text: string, rules: DataRules): { items: DataItem[]; length: number } {
  const items: DataItem[] = [];
  ITEM.lastIndex = 0;
  for (let match; (match = ITEM.exec(text));) {
    const { 1: quoted, 2: trailing, 3: plain, 4: separator } = match;
    if (quoted === undefined)
      items.push({ text: rules.trimsEnd ? plain.replace(/[ \t]+$/, "") : plain, quoted: false });
    else if (trailing) items.push({ text: quoted, quoted: true, faulty: true });
    else items.push({ text: quoted, quoted: true });
    if (!separator || (separator === ":" && !rules.runsOn)) break;
  }
  return { items, length: ITEM.lastIndex };
}

const FIRST_TOKEN = 0x80;

/** The rest of a line as it stands in memory, for a READ that runs on into it. */
export function storedText(
  text: string,
  from: number,
  tokens: Token[],
  keywords: string[],
): string {
  let stored = "";
  let position = from;
  for (const token of tokens) {
    if (token.start < from || token.kind !== "keyword") continue;
    const parts = keywords.includes(token.text) ? [token.text] : [...token.text];
    const codes = parts.map((part) => FIRST_TOKEN + keywords.indexOf(part));
    stored += text.slice(position, token.start) + String.fromCharCode(...codes);
    position = token.end;
  }
  return stored + text.slice(position);
}

/**
 * READ can go on past the colon that ends a DATA statement: always on one machine, and on the
 * others if a quote inside an item has put it out of step, as in `DATA 12" RULER,"A:B"`.
 */
export function runDataOn(
  text: string,
  tokens: Token[],
  statements: Statement[],
  dialect: Dialect,
): void {
  let readTo = 0;
  for (const statement of statements) {
    if (statement.kind !== "data" || statement.isClause) continue;
    if (statement.start < readTo) statement.items = [];
    const own = tokens.find(({ kind, end }) => kind === "text" && end === statement.end);
    if (!own || statement.start < readTo || statement.end >= text.length) continue;
    const { keywords, wholeWords } = dialect.tokens;
    const rest = storedText(text, own.end, wholeWords ? [] : tokens, keywords);
    const { items, length } = splitData(own.text + rest, dialect.data);
    statement.items = items;
    readTo = dialect.data.runsOn ? Infinity : own.start + length;
  }
}
