import type { UserFunction, Variable } from "@ungoto/lower/ir";

const TYPE_WORDS: Record<string, string> = { $: "Text", "%": "Int", "&": "Long", "#": "Double" };

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function camelCase(words: string[]): string {
  return words
    .map((word, index) => (index === 0 ? word.toLowerCase() : capitalised(word.toLowerCase())))
    .join("");
}

export function wordsOf(spelling: string): string[] {
  const parted = spelling.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z\d])(?=[A-Z][a-z])/g, ".");
  return parted.toLowerCase().match(/[a-z\d]+/g) ?? ["unnamed"];
}

/** Whether the author had room for a word, and so chose one. */
export function isAuthored(variable: Variable): boolean {
  return isFromListing(variable) && /[a-z].*[a-z].*[a-z]/i.test(variable.name);
}

/** `HIGH.SCORE%` and `HighScore%` are `highScoreInt`. */
export function fromSpelling(spelling: string): string {
  const words = wordsOf(spelling);
  const typeWord = TYPE_WORDS[spelling.slice(-1)] ?? "";
  const saysType = capitalised(words[words.length - 1].toLowerCase()) === typeWord;
  return camelCase(words) + (saysType ? "" : typeWord);
}

export function isFromListing({ role }: Variable): boolean {
  return role === "listing" || role === "parameter";
}

/** Its key in a names file, if no other variable has the same. */
export function stemOf(variable: Variable): string {
  const { name, isArray, isCell } = variable;
  return isArray && !isCell && isFromListing(variable) ? `${name}()` : name;
}

/** An array is plain `v` unless a scalar has that spelling too. */
export function variableNamer(all: Iterable<Variable>): (variable: Variable) => string {
  const scalars = new Set<string>();
  for (const { role, isArray, isCell, name } of all) {
    if (role === "listing" && (!isArray || isCell)) scalars.add(name);
  }
  const known = new Map<string, string>();
  return (variable) => {
    if (!isFromListing(variable)) return variable.name;
    let name = known.get(variable.name);
    if (!name) known.set(variable.name, (name = fromSpelling(variable.name)));
    if (!variable.isArray || variable.isCell) return name;
    if (variable.name.endsWith("$")) return `${name}s`;
    return scalars.has(variable.name) ? `${name}Array` : name;
  };
}

/** As the listing spells it, FN included. */
export function userFunctionSpelling({ name }: UserFunction): string {
  return /^FN./.test(name) ? name : `FN${name}`;
}

export function userFunctionName(callee: UserFunction): string {
  return `fn${capitalised(fromSpelling(userFunctionSpelling(callee).slice(2)))}`;
}
