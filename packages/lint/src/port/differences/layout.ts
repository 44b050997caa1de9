import { actionOf, typeOf } from "@ungoto/lower/ir";
import type { Difference } from "../port.ts";

export const layout: Difference = {
  name: "port-layout",
  severity: "info",
  what: "Commas, TAB, numbers and prompts that the other machine spaces differently.",
  check(port) {
    const { statements } = port;
    const commas = statements.filter(
      (one) => one.kind === "print" && one.items.some(({ kind }) => kind === "comma"),
    );
    const prompts = statements.filter((one) => one.kind === "input" && one.prompt && one.mark);
    const tabs = port
      .tokens("keyword")
      .filter(({ text }) => text === "TAB(" && port.to.meanings[text]);
    const numbers = port.subject.steps.flatMap(({ operation, origin }) => {
      const action = actionOf(operation);
      return action?.kind === "print" && action.items.some((item) => typeOf(item) === "number")
        ? origin
        : [];
    });
    return [
      ...port.once(
        commas,
        "such a comma",
        ({ zone }) => `a comma in PRINT stops every ${zone} columns`,
      ),
      ...port.once(tabs, "a TAB", ({ meanings }) => `TAB ${meanings["TAB("]}`),
      ...port.once(numbers, "a PRINT of a number", ({ padsNumbers }) =>
        padsNumbers ? "a number is printed with blanks round it" : "a number is printed bare",
      ),
      ...port.once(prompts, "a prompt", ({ input }) =>
        input.promptMark
          ? "INPUT adds a question mark to its prompt"
          : "INPUT adds nothing to its prompt",
      ),
    ];
  },
};
