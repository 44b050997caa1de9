import type { DialectName } from "@ungoto/syntax";
import type { Rule } from "../rule.ts";
import { shared } from "../subject.ts";
import { angles } from "./differences/angles.ts";
import { cells } from "./differences/cells.ts";
import { characters } from "./differences/characters.ts";
import { division } from "./differences/division.ts";
import { emptyAnswer } from "./differences/empty-answer.ts";
import { forLoops } from "./differences/for-loops.ts";
import { grouping } from "./differences/grouping.ts";
import { layout } from "./differences/layout.ts";
import { logic } from "./differences/logic.ts";
import { meanings } from "./differences/meanings.ts";
import { memory } from "./differences/memory.ts";
import { names } from "./differences/names.ts";
import { powers } from "./differences/powers.ts";
import { precision } from "./differences/precision.ts";
import { random } from "./differences/random.ts";
import { ranges } from "./differences/ranges.ts";
import { rounding } from "./differences/rounding.ts";
import { spelling } from "./differences/spelling.ts";
import { statements } from "./differences/statements.ts";
import { truth } from "./differences/truth.ts";
import { width } from "./differences/width.ts";
import { Port, type Difference } from "./port.ts";

/** In the order of docs/porting.md. */
export const DIFFERENCES: Difference[] = [
  statements,
  spelling,
  names,
  cells,
  meanings,
  grouping,
  forLoops,
  truth,
  logic,
  random,
  powers,
  precision,
  angles,
  rounding,
  ranges,
  division,
  emptyAnswer,
  width,
  layout,
  characters,
  memory,
];

type PortRule = Pick<Rule, "name" | "severity" | "what" | "check">;

/** The rules that find where a listing would behave differently on another machine. */
export function portRules(target: DialectName): PortRule[] {
  const portOf = shared((subject) => new Port(subject, target));
  return DIFFERENCES.map((difference) => ({
    ...difference,
    check: (subject) =>
      subject.listing.dialect === target ? [] : difference.check(portOf(subject)),
  }));
}
