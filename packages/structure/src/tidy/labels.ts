import { forEachStatement, type Statement } from "../tree.ts";
import { jumpsOut } from "./jumps.ts";

/**
 * Starts a labelled block no earlier than its first `break`, and lets a loop wear the label.
 *
 *     done: { a(); for (...) { break done; } }    =>    a(); done: for (...) { break done; }
 */
export function narrowLabels(body: Statement[]): Statement[] {
  return body.flatMap((statement) => {
    if (statement.kind !== "block") return [statement];
    const { label } = statement;
    const first = statement.body.findIndex((inner) =>
      jumpsOut([inner]).some((jump) => jump.kind === "break" && jump.label === label),
    );
    if (first < 0) return statement.body;
    const rest = statement.body.slice(first);
    const [loop] = rest;
    if (rest.length > 1 || loop.kind !== "loop") {
      return [...statement.body.slice(0, first), { ...statement, body: rest, origin: loop.origin }];
    }
    loop.label ??= label;
    forEachStatement(loop.body, (inner) => {
      if (inner.kind === "break" && inner.label === label) inner.label = loop.label;
    });
    return statement.body;
  });
}
