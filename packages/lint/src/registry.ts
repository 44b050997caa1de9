import type { Rule } from "./rule.ts";
import { oddJump } from "./rules/odd-jump.ts";

/** In the order of docs/rules.md. */
export const RULES: Rule[] = [oddJump];
