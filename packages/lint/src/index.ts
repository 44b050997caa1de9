export {
  lintProgram,
  type LintDiagnostic,
  type LintOptions,
  type SuspectJump,
} from "./lint-program.ts";
export { PASSED_ON } from "./passed-on.ts";
export { retype } from "./port/retype.ts";
export { RULE_DESCRIPTIONS, RULES, type RuleDescription } from "./registry.ts";
export type { Rule } from "./rule.ts";
export { refusalOf } from "./rules/not-standard.ts";
export { Subject, type Examinable } from "./subject.ts";
