import { callFlowOf, type Program, type SourceStatement } from "@ungoto/lower/ir";

/** What a delay or a table, made from a whole FOR loop, can leave with no step of its own. */
const LOOP_PARTS = new Set(["FOR", "READ", "NEXT"]);

/** The statements that no run can come to, those `cutOff` included. Remarks and DATA are never among them. */
export function findUnreached(
  program: Program,
  cutOff: Set<SourceStatement>,
): Set<SourceStatement> {
  const reached = new Uint8Array(program.statements.length);
  for (const { origin } of callFlowOf(program).steps) reached[origin.index] = 1;
  for (const { index } of cutOff) reached[index] = 0;
  const unreached = new Set<SourceStatement>();
  let followsFor = false;
  let followsUnreached = false;
  for (const statement of program.statements) {
    const { remark, keyword, isFraming } = statement;
    if (remark !== undefined || keyword === "DATA") continue;
    if (isFraming && !followsUnreached) continue;
    followsUnreached = !reached[statement.index];
    if (reached[statement.index]) {
      followsFor = keyword === "FOR";
    } else if (!followsFor || !LOOP_PARTS.has(keyword)) {
      followsFor = false;
      unreached.add(statement);
    }
  }
  return unreached;
}
