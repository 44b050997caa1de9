import { actionOf } from "@ungoto/lower/ir";
import { at } from "../../findings.ts";
import { everywhere, type Difference } from "../port.ts";

export const emptyAnswer: Difference = {
  name: "port-empty-answer",
  severity: "info",
  what: "INPUT, where an empty answer leaves the variable as it was on only one of the machines.",
  *check(port) {
    const { from, to, subject } = port;
    const inputs = subject.steps
      .filter(({ operation }) => actionOf(operation)?.kind === "input")
      .map(({ origin }) => origin);
    if (from.input.keepsOld === to.input.keepsOld || inputs.length === 0) return;
    const contrast = port.contrast(({ input }) =>
      input.keepsOld
        ? "an empty answer leaves the variable as it was"
        : "an empty answer does not keep the old value",
    );
    yield { ...at(inputs[0]), message: contrast + everywhere(inputs, "an INPUT") };
  },
};
