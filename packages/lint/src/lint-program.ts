import { groupBy, type Severity } from "@ungoto/base";
import type { DialectName } from "@ungoto/syntax";
import { portRules } from "./port/port-rules.ts";
import { RULES } from "./registry.ts";
import type { LintDiagnostic } from "./rule.ts";
import { silencesIn } from "./silences.ts";
import type { Subject } from "./subject.ts";

export interface LintOptions {
  /** Report these rules and no others. */
  only?: string[];
  /** Do not report these rules. */
  disable?: string[];
  /** Also report where the listing would behave differently on this machine. */
  portTo?: DialectName;
}

interface Ranked {
  diagnostic: LintDiagnostic;
  signs: number;
}

const SEVERITIES: Severity[] = ["error", "warning", "info"];

/** These tell what conversion cannot do, which is no fault of the listing. */
const CONVERSION_NOTES = new Set(["needs-host", "not-converted"]);

/** All that is wrong or suspect in a listing, the likeliest fault first. */
export function lintProgram(
  subject: Subject,
  { only, disable, portTo }: LintOptions = {},
  wantsInfo = true,
): LintDiagnostic[] {
  const { listing, program } = subject;
  const isOn = (rule: string): boolean =>
    only?.includes(rule) !== false && !disable?.includes(rule);
  const isWanted = (severity: Severity): boolean => wantsInfo || severity !== "info";
  // A listing that goes by its rows takes no patch, and its jumps have no numbers to propose.
  const unpatchable = listing.lines[0].isRow && { fix: undefined, jump: undefined };
  const found: Ranked[] = [];
  for (const rule of portTo ? [...RULES, ...portRules(portTo)] : RULES) {
    if (!isOn(rule.name) || !isWanted(rule.severity)) continue;
    for (const { signs = 1, severity = rule.severity, ...rest } of rule.check(subject, wantsInfo)) {
      if (!isWanted(severity)) continue;
      found.push({ diagnostic: { rule: rule.name, severity, ...rest, ...unpatchable }, signs });
    }
  }
  for (const passedOn of listing.diagnostics.concat(program.diagnostics)) {
    const { rule } = passedOn;
    const severity = CONVERSION_NOTES.has(rule) ? "info" : passedOn.severity;
    if (!isOn(rule) || !isWanted(severity) || RULES.some(({ name }) => name === rule)) continue;
    found.push({ diagnostic: { ...passedOn, severity }, signs: 1 });
  }
  if (found.length === 0) return [];
  const isSilenced = silencesIn(subject);
  return [...groupBy(found, ({ diagnostic }) => diagnostic.line).values()]
    .flatMap((inLine) => (inLine.length > 1 ? weighed(inLine) : inLine))
    .sort(byLikelihood)
    .map(({ diagnostic }) => diagnostic)
    .filter((diagnostic) => !isSilenced(diagnostic));
}

/** Rules that agree on a line raise one another. What only repeats another finding is dropped. */
function weighed(inLine: Ranked[]): Ranked[] {
  const faults = inLine.filter(({ diagnostic }) => diagnostic.severity !== "info");
  const agreeing = new Set(faults.map(({ diagnostic }) => diagnostic.rule));
  const explained = RULES.filter(({ name }) => agreeing.has(name)).flatMap(
    ({ explains }) => explains,
  );
  const keyOf = ({ diagnostic: { rule, severity, message } }: Ranked): string =>
    `${rule} ${severity === "info"} ${message}`;
  return [...new Map(inLine.toReversed().map((finding) => [keyOf(finding), finding])).values()]
    .reverse()
    .filter(({ diagnostic }) => !explained.includes(diagnostic.rule))
    .map(({ diagnostic, signs }) => ({
      diagnostic,
      signs: signs + Math.max(agreeing.size - 1, 0),
    }));
}

function byLikelihood(first: Ranked, second: Ranked): number {
  return (
    SEVERITIES.indexOf(first.diagnostic.severity) -
      SEVERITIES.indexOf(second.diagnostic.severity) ||
    second.signs - first.signs ||
    (first.diagnostic.line ?? 0) - (second.diagnostic.line ?? 0)
  );
}
