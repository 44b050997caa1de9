import type { Special } from "@ungoto/syntax/dialects/dialect";
import type { Reference, Statement, StatementOf } from "@ungoto/syntax/parse/tree";

export function specialOf(statement: Statement): Special | undefined {
  return statement.kind === "command" ? statement.form.overloads[0].command.does : undefined;
}

export function targetsOf({ args }: StatementOf<"command">): Reference[] {
  return args.filter((argument) => argument.kind === "target").map(({ reference }) => reference);
}

export function fieldStem({ name, subscripts }: Reference): string {
  return subscripts ? `${name.stem}(` : name.stem;
}
