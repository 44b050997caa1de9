import { actionOf, typeOf } from "@ungoto/lower/ir";
import { at, type Spot } from "../../findings.ts";
import type { Finding } from "../../rule.ts";
import { everywhere, type Difference, type Machine, type Port } from "../port.ts";

/** One finding at the first place, if the machines are described differently. */
function once(
  port: Port,
  spots: Spot[],
  noun: string,
  describe: (machine: Machine) => string,
): Finding[] {
  if (spots.length === 0 || describe(port.from) === describe(port.to)) return [];
  return [{ ...at(spots[0]), message: port.contrast(describe) + everywhere(spots, noun) }];
}

export const layout: Difference = {
  name: "port-layout",
  severity: "info",
  what: "Commas, TAB, numbers and prompts that the other machine spaces differently.",
  check(port) {
    const statements = port.lines.flatMap(({ line, statements }) =>
      statements.map((statement) => ({ ...statement, line })),
    );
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
      ...once(
        port,
        commas,
        "such a comma",
        ({ zone }) => `a comma in PRINT stops every ${zone} columns`,
      ),
      ...once(port, tabs, "a TAB", ({ meanings }) => `TAB ${meanings["TAB("]}`),
      ...once(port, numbers, "a PRINT of a number", ({ padsNumbers }) =>
        padsNumbers ? "a number is printed with blanks round it" : "a number is printed bare",
      ),
      ...once(port, prompts, "a prompt", ({ input }) =>
        input.promptMark
          ? "INPUT adds a question mark to its prompt"
          : "INPUT adds nothing to its prompt",
      ),
    ];
  },
};
