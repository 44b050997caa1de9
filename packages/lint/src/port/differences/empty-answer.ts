import { actionOf } from "@ungoto/lower/ir";
import type { Difference } from "../port.ts";

export const emptyAnswer: Difference = {
  name: "port-empty-answer",
  severity: "info",
  what: "INPUT, where an empty answer leaves the variable as it was on only one of the machines.",
  check(port) {
    const inputs = port.subject.steps
      .filter(({ operation }) => actionOf(operation)?.kind === "input")
      .map(({ origin }) => origin);
    return port.once(inputs, "an INPUT", ({ input }) =>
      input.keepsOld
        ? "an empty answer leaves the variable as it was"
        : "an empty answer does not keep the old value",
    );
  },
};
