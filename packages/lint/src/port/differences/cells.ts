import { canBe } from "@ungoto/flow/values";
import { constantOf } from "@ungoto/lower/ir";
import { at, listed } from "../../findings.ts";
import type { Difference } from "../port.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const cells: Difference = {
  name: "port-cell",
  severity: "warning",
  what: "An element of A() that is also a variable on one of the machines.",
  *check(port) {
    const { from, to } = port;
    if (!from.cells === !to.cells) return;
    const used = new Set(
      port.lines.flatMap(({ tokens }) =>
        tokens.flatMap(({ kind, text }, index) =>
          kind === "name" && tokens[index + 1]?.text !== "(" ? text.replace("$", "") : [],
        ),
      ),
    );
    for (const { expression, facts, spot } of port.parts) {
      if (expression.kind !== "element" || !/^A\$?\s*\(/.test(port.written(spot))) continue;
      const [subscript] = expression.subscripts;
      const numbers = facts.wholeOf(subscript);
      const letters = [...LETTERS].filter(
        (letter, index) => used.has(letter) && canBe(numbers, index + 1),
      );
      if (letters.length === 0) continue;
      const isSure = constantOf(subscript) !== undefined;
      const contrast = port.contrast((machine) =>
        machine.cells ? "A(1) to A(26) are A to Z" : "an array has cells of its own",
      );
      yield {
        ...at(spot),
        severity: numbers.max <= LETTERS.length ? "warning" : "info",
        message: `${port.show(spot)} ${isSure ? "meets" : "can meet"} ${listed(letters, "or")}. ${contrast}`,
      };
    }
  },
};
