import type { ParsedLine, Statement } from "../tree.ts";

/** The line of each quoted label. Of two that are alike, a jump finds the first. */
export function labelsOf(lines: ParsedLine[]): Map<string, number> {
  const labels = new Map<string, number>();
  for (const { line, statements } of lines) {
    const [first] = statements;
    if (first.kind !== "remark" || first.label === undefined) continue;
    if (!labels.has(first.label)) labels.set(first.label, line.number);
  }
  return labels;
}

/** Makes each jump to a label that exists a jump to its line. */
export function resolveJumps(lines: ParsedLine[]): void {
  const labels = labelsOf(lines);
  const resolve = (statement: Statement): Statement => {
    if (statement.kind !== "computedJump") return statement;
    const { calls, value, ...common } = statement;
    const line = value.kind === "string" ? labels.get(value.value) : undefined;
    if (line === undefined) return statement;
    const target = { line, start: value.start, end: value.end };
    return { ...common, kind: calls ? "gosub" : "goto", target, jumps: [target] };
  };
  for (const parsed of lines) parsed.statements = parsed.statements.map(resolve);
}
