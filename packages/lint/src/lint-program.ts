import { append, type Severity } from "@ungoto/base";
import type { DialectName } from "@ungoto/syntax/listing";
import { portRules } from "./port/port-rules.ts";
import { RULES } from "./registry.ts";
import type { LintDiagnostic } from "./rule.ts";
import { silencesIn } from "./silences.ts";
import type { Subject } from "./subject.ts";

export type { LintDiagnostic, SuspectJump } from "./rule.ts";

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
export function lintProgram(subject: Subject, options: LintOptions = {}): LintDiagnostic[] {
  const { listing } = subject;
  const isSilenced = silencesIn(subject);
  const isOn = (rule: string): boolean =>
    options.only?.includes(rule) !== false && !options.disable?.includes(rule);
  const rules = [...RULES, ...(options.portTo ? portRules(options.portTo) : [])];
  // A listing that goes by its rows takes no patch, and its jumps have no numbers to propose.
  const unpatchable = listing.lines[0].isRow && { fix: undefined, jump: undefined };
  const found = rules
    .filter(({ name }) => isOn(name))
    .flatMap((rule) =>
      [...rule.check(subject)].map(({ signs = 1, severity = rule.severity, ...finding }) => ({
        diagnostic: { rule: rule.name, severity, ...finding, ...unpatchable },
        signs,
      })),
    );
  const passedOn = [...listing.diagnostics, ...subject.program.diagnostics]
    .filter(({ rule }) => isOn(rule) && !RULES.some(({ name }) => name === rule))
    .map((item): Ranked => {
      const severity = CONVERSION_NOTES.has(item.rule) ? "info" : item.severity;
      return { diagnostic: { ...item, severity }, signs: 1 };
    });
  return rank([...found, ...passedOn]).filter((diagnostic) => !isSilenced(diagnostic));
}

/** Rules that agree on a line raise one another. What only repeats another finding is dropped. */
function rank(findings: Ranked[]): LintDiagnostic[] {
  const byLine = new Map<number | undefined, Ranked[]>();
  for (const finding of findings) append(byLine, finding.diagnostic.line, finding);
  const level = ({ diagnostic }: Ranked): number => SEVERITIES.indexOf(diagnostic.severity);
  const ranked = [...byLine.values()].flatMap((group) => {
    const faults = group.filter(({ diagnostic }) => diagnostic.severity !== "info");
    const agreeing = new Set(faults.map(({ diagnostic }) => diagnostic.rule));
    const explained = RULES.flatMap(({ name, explains = [] }) =>
      agreeing.has(name) ? explains : [],
    );
    const keyOf = ({ diagnostic: { rule, message } }: Ranked): string => `${rule} ${message}`;
    return [...new Map(group.toReversed().map((finding) => [keyOf(finding), finding])).values()]
      .reverse()
      .filter(({ diagnostic }) => !explained.includes(diagnostic.rule))
      .map((finding) => ({ ...finding, signs: finding.signs + Math.max(agreeing.size, 1) }));
  });
  return ranked
    .sort(
      (first, second) =>
        level(first) - level(second) ||
        second.signs - first.signs ||
        (first.diagnostic.line ?? 0) - (second.diagnostic.line ?? 0),
    )
    .map(({ diagnostic }) => diagnostic);
}
