import { groupBy } from "@ungoto/base";
import type { Variable } from "@ungoto/lower/ir";
import { DIGIT_FOR } from "../analysis/look-alikes.ts";
import { partsAt, type Mention } from "../analysis/mentions.ts";
import { twinNear } from "../analysis/twins.ts";
import { at, nameOf, note, replacing, spotOf } from "../findings.ts";
import type { Finding, Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

const OTHERS_SHOWN = 3;

export const neverSet: Rule = {
  name: "never-set",
  severity: "warning",
  what: "A variable is read but assigned nowhere. Names count as the machine counts them, and `A`, `A$` and `A()` are three variables. It proposes 0 for O and 1 for I, and names a look-alike that is set nearby. A dummy argument, as in `FRE(X)`, is not reported.",
  why: "It is always zero or empty. The name is mistyped, or the line that sets it is missing.",
  example: {
    listing: ["10 INPUT A", '20 IF A=O THEN PRINT "NONE"'],
    patch: ['20 IF A=0 THEN PRINT "NONE"'],
  },
  *check(subject) {
    const { reads, stores } = subject.mentions;
    for (const [variable, mentions] of reads) {
      if (stores.has(variable)) continue;
      const used = mentions.filter((mention) => !isDummy(mention));
      const digit = variable.isArray ? undefined : DIGIT_FOR[variable.name];
      if (digit) yield* asDigit(subject, variable, digit, used);
      else if (used.length > 0) yield unset(subject, variable, used);
    }
  },
};

function isDummy({ step, target }: Mention): boolean {
  return partsAt(step).some(
    (part) =>
      part.kind === "builtin" &&
      (part.builtin.meaning === "random" || /^(fre|pos|usr)/.test(part.builtin.name)) &&
      part.args[0] === target,
  );
}

function* asDigit(
  subject: Subject,
  { name }: Variable,
  digit: string,
  used: Mention[],
): Generator<Finding> {
  const spots = used.map(({ step, target }) => spotOf(target, step));
  const lines = [...groupBy(spots, ({ line }) => line).values()];
  for (const inLine of lines.slice(0, OTHERS_SHOWN + 1)) {
    yield {
      ...at(inLine[0]),
      message: `The variable ${name} is never set, so it is always 0. Was the digit ${digit} meant?`,
      fix: replacing(subject, inLine, digit),
      signs: 2,
    };
  }
}

function unset(subject: Subject, variable: Variable, used: Mention[]): Finding {
  const [first, ...others] = used;
  const twin = twinNear(subject, variable, first.step, "stores");
  const value = variable.type === "string" ? "empty" : "0";
  return {
    ...at(spotOf(first.target, first.step)),
    message: `${nameOf(variable)} is never set, so it is always ${value}.${twin ? ` Was ${nameOf(twin.variable)} meant?` : ""}`,
    related: [
      ...(twin ? [note(twin.spot, `${nameOf(twin.variable)} is set here.`)] : []),
      ...others
        .slice(0, OTHERS_SHOWN)
        .map(({ step, target }) => note(spotOf(target, step), "It is also read here.")),
    ],
  };
}
