import { at } from "../../findings.ts";
import { callsOf } from "../formulas.ts";
import type { Difference } from "../port.ts";

export const meanings: Difference = {
  name: "port-meaning",
  severity: "warning",
  what: "A keyword that both machines have, for different things.",
  *check(port) {
    const { from, to } = port;
    const differs = (keyword: string): boolean =>
      [from, to].every((machine) => machine.meanings[keyword]) &&
      from.meanings[keyword] !== to.meanings[keyword];
    const contrast = (keyword: string): string =>
      port.contrast(
        (machine) => `${machine === from ? keyword : "it"} ${machine.meanings[keyword]}`,
      );
    for (const word of port.tokens("keyword")) {
      // TAB is a matter of layout.
      if (!differs(word.text) || word.text === "TAB(" || word.text === "LOG") continue;
      yield { ...at(word), message: contrast(word.text) };
    }
    for (const { spot, argument } of differs("LOG") ? callsOf(port, /^LOG$/) : []) {
      const value = port.written(argument);
      const rewrite = to.functions.LN ? `(LN(${value}))` : `(LOG(${value})/LOG(10))`;
      yield { ...at(spot), message: contrast("LOG"), fix: port.fix(spot, rewrite) };
    }
  },
};
