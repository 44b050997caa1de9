import { append } from "@ungoto/base";
import type { Special } from "@ungoto/syntax/dialects";
import type { ParsedLine, Reference, Statement, StatementOf } from "@ungoto/syntax/parse";
import type { SourceStatement } from "../ir/source.ts";

/** A statement, and where control can go from it. An index past the last means the end. */
export interface Entry {
  statement: Statement;
  source: SourceStatement;
  following: number;
  nextLine: number;
  /** Where a false IF goes. */
  otherwise: number;
  /** The statement after the next colon, which is where RESUME NEXT goes. */
  afterColon: number;
}

export type EntryOf<Kind> = Entry & {
  statement: StatementOf<Kind extends Statement["kind"] ? Kind : "command">;
};

export interface Layout {
  entries: Entry[];
  /** By line number, the statement that a jump comes to. */
  lineStarts: Map<number, number>;
  /** In order, the statements of each kind, and the commands that do each special thing. */
  byKind: Map<Statement["kind"] | Special, Entry[]>;
}

/** A command that does something special is found by that, and not as a command. */
export function entriesOf<Kind extends Statement["kind"] | Special>(
  { byKind }: Layout,
  kind: Kind,
): EntryOf<Kind>[] {
  return (byKind.get(kind) ?? []) as EntryOf<Kind>[];
}

/** Numbers the statements. ELSE is not one: to run into it is to go on at the next line. */
export function layOut(lines: ParsedLine[]): Layout {
  const layout: Layout = { entries: [], lineStarts: new Map(), byKind: new Map() };
  for (let at = 0; at < lines.length; at++) addLine(layout, lines[at]);
  return layout;
}

function addLine({ entries, lineStarts, byKind }: Layout, { line, statements }: ParsedLine): void {
  let nextLine = entries.length;
  for (let at = 0; at < statements.length; at++) if (statements[at].kind !== "else") nextLine++;
  const first = entries.length;
  if (!lineStarts.has(line.number))
    lineStarts.set(line.number, statements[0]?.kind === "else" ? nextLine : first);
  for (let at = 0; at < statements.length; at++) {
    const statement = statements[at];
    if (statement.kind === "else") continue;
    const { start, end, keyword, jumps } = statement;
    const source: SourceStatement = { index: entries.length, line, start, end, keyword, jumps };
    if (statement.kind === "remark") source.remark = statement.text;
    const entry = {
      statement,
      source,
      following: nextLine,
      nextLine,
      otherwise: nextLine,
      afterColon: nextLine,
    };
    entries.push(entry);
    append(byKind, specialOf(statement) ?? statement.kind, entry);
  }
  if (nextLine - first > 1) linkLine(entries, statements);
}

/** Works back through the line that was added last. */
function linkLine(entries: Entry[], statements: Statement[]): void {
  const nextLine = entries.length;
  let index = nextLine;
  let following = nextLine;
  let afterColon = nextLine;
  const afterElse: number[] = [];
  for (let at = statements.length - 1; at >= 0; at--) {
    const statement = statements[at];
    if (statement.kind === "else") {
      afterElse.push(following);
      following = afterColon = nextLine;
      continue;
    }
    const entry = entries[--index];
    entry.following = following;
    entry.afterColon = afterColon;
    if (statement.keyword === "IF") entry.otherwise = afterElse.pop() ?? nextLine;
    following = index;
    if (!statement.isClause) afterColon = index;
  }
}

export function specialOf(statement: Statement): Special | undefined {
  return statement.kind === "command" ? statement.form.overloads[0].command.does : undefined;
}

export function targetsOf({ args }: StatementOf<"command">): Reference[] {
  return args.filter((argument) => argument.kind === "target").map(({ reference }) => reference);
}

export function fieldStem({ name, subscripts }: Reference): string {
  return subscripts ? `${name.stem}(` : name.stem;
}
