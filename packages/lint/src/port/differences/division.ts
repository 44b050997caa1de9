import { isWhole, membersOf } from "@ungoto/flow/values";
import { at } from "../../findings.ts";
import type { Difference } from "../port.ts";

export const division: Difference = {
  name: "port-division",
  severity: "warning",
  what: "A divisor that can be zero, where one machine goes on and the other stops.",
  *check(port) {
    if (!port.from.survivesDivision || port.to.survivesDivision) return;
    const contrast = port.contrast(({ survivesDivision }) =>
      survivesDivision ? "that gives a warning and the largest number" : "it stops the program",
    );
    for (const { expression, user, facts, spot } of port.parts) {
      if (user?.kind !== "arithmetic" || user.operator !== "/" || user.right !== expression)
        continue;
      const numbers = facts.numbersOf(expression);
      if (!membersOf(numbers)?.includes(0) && !(numbers.min === 0 && isWhole(numbers))) continue;
      yield { ...at(spot), message: `This divisor can be zero. ${contrast} Test it first.` };
    }
  },
};
