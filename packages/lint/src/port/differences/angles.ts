import { at } from "../../findings.ts";
import { callsOf } from "../formulas.ts";
import type { Difference } from "../port.ts";

/** Each unit, by the statement that chooses it, and its size in radians. */
const UNITS: Record<string, { name: string; size: number } | undefined> = {
  DEGREE: { name: "degrees", size: Math.PI / 180 },
  RADIAN: { name: "radians", size: 1 },
  GRAD: { name: "grads", size: Math.PI / 200 },
};

export const angles: Difference = {
  name: "port-angle",
  severity: "warning",
  what: "A trigonometric function, where the machines measure angles in different units.",
  *check(port) {
    const { from, to } = port;
    const [usual, theirs] = [from, to].map((machine) =>
      Object.values(UNITS).find((unit) => unit?.name === machine.angles),
    );
    const chosen = new Set(port.tokens("keyword").flatMap(({ text }) => UNITS[text] ?? []));
    const ours = chosen.size > 0 ? [...chosen] : [usual];
    const unit = ours.find((one) => one !== theirs);
    if (!unit || !theirs) return;
    const factor = String(Number((unit.size / theirs.size).toPrecision(10))).replace(/^0/, "");
    for (const { keyword, spot, argument } of callsOf(port, /^(SIN|COS|TAN|ATN|ASN|ACS)$/)) {
      const isInverse = keyword.startsWith("A");
      const rewrite = isInverse
        ? `(${keyword}(${port.written(argument)})/${factor})`
        : `${keyword}(${port.operand(argument)}*${factor})`;
      const contrast = port.contrast((machine) =>
        machine === from
          ? `${keyword} ${isInverse ? "gives" : "takes"} its angle in ${unit.name}`
          : `the unit is ${theirs.name}`,
      );
      yield {
        ...at(spot),
        signs: 2,
        message: `${contrast} Even when that is converted, the last digits will differ.`,
        ...(ours.length === 1 && { fix: port.fix(spot, rewrite) }),
      };
    }
  },
};
