import type { TokenRules } from "../dialects/profile.ts";
import { tokenizeMicrosoft } from "./microsoft/tokenize.ts";
import { tokenizePocket } from "./pocket/tokenize.ts";
import type { Token } from "./tree.ts";

/** Splits a line as an interpreter does. It never fails: a stray character is a symbol. */
export function tokenize(text: string, rules: TokenRules): Token[] {
  return rules.oneLetterNames ? tokenizePocket(text, rules) : tokenizeMicrosoft(text, rules);
}
