import { forEachStatement, replaceIn, someStatement, type Statement } from "../tree.ts";

/**
 * Starts a labelled block no earlier than its first `break`, and lets a loop wear the label.
 *
 *     done: { a(); for (...) { break done; } }    =>    a(); done: for (...) { break done; }
 */
export function narrowLabels(body: Statement[]): void {
  replaceIn(body, (statement) => {
    if (statement.kind !== "block") return;
    const { label } = statement;
    const first = statement.body.findIndex((inner) =>
      someStatement([inner], (jump) => jump.kind === "break" && jump.label === label),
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
