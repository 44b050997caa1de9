import { constantOf } from "@ungoto/lower/ir";
import { machineOf, NO_GLYPH } from "@ungoto/syntax/read";
import { at } from "../../findings.ts";
import type { Finding } from "../../rule.ts";
import { meaningOf, type Difference, type Machine, type Part, type Port } from "../port.ts";

const CODES = Array.from({ length: 256 }, (_, code) => code);
const SMALL_LETTER = /[a-z]/;
const NO_EFFECT = "has no such use";

function effectOn({ name, controls }: Machine, code: number): string {
  const glyph = machineOf(name).glyphs[code] ?? NO_GLYPH;
  const isShown = glyph !== NO_GLYPH && !/[\u2400-\u2421]/.test(glyph);
  return controls[code] ?? (isShown ? `shows "${glyph}"` : NO_EFFECT);
}

function differs({ from, to }: Port, code: number): boolean {
  return (
    !SMALL_LETTER.test(String.fromCharCode(code)) && effectOn(from, code) !== effectOn(to, code)
  );
}

/** The other machine's code for the same thing. */
function equivalent({ from, to }: Port, code: number): number | undefined {
  const effect = effectOn(from, code);
  return effect === NO_EFFECT ? undefined : CODES.find((other) => effectOn(to, other) === effect);
}

function describe(port: Port, code: number): string {
  const other = equivalent(port, code);
  const contrast = port.contrast(
    (machine) => `${machine === port.from ? `code ${code}` : "it"} ${effectOn(machine, code)}`,
  );
  return other === undefined ? contrast : `${contrast} There the code for that is ${other}.`;
}

/** CHR$'s argument, or what ASC is compared with. */
function isCode({ user, expression }: Part): boolean {
  if (meaningOf(user) === "character") return true;
  const isTest = user?.kind === "compare" && meaningOf(user.left) === "code";
  return isTest && user.right === expression && /^(=|<>)$/.test(user.operator);
}

function* inCodes(port: Port): Iterable<Finding> {
  for (const { expression, facts, spot } of port.parts.filter(isCode)) {
    const constant = constantOf(expression);
    // Of a code that is worked out, only one that is sure to be beyond ASCII says anything.
    const { min } = facts.numbersOf(expression);
    const code = constant ?? (min > 127 ? Math.floor(min) : undefined);
    if (code === undefined || !differs(port, code)) continue;
    const other = constant === undefined ? undefined : equivalent(port, code);
    const fix = other === undefined ? undefined : port.fix(spot, String(other));
    yield { ...at(spot), message: describe(port, code), fix };
  }
}

function* inStrings(port: Port): Iterable<Finding> {
  const strings = port.tokens("string");
  const data = port.statements
    .filter(({ kind }) => kind === "data")
    .map(({ line, start, end }) => ({ line, start, end, text: line.text.slice(start, end) }));
  for (const string of [...strings, ...data]) {
    const codes = new Set(Array.from(string.text, (byte) => byte.charCodeAt(0)));
    const [first, ...rest] = [...codes].filter((code) => differs(port, code));
    if (first === undefined) continue;
    const more = rest.length > 0 ? ` Other codes in it differ too: ${rest.join(", ")}.` : "";
    yield { ...at(string), message: describe(port, first) + more };
  }
  const small = strings.filter(({ text }) => SMALL_LETTER.test(text));
  yield* port.once(small, "some", ({ smallLetters }) => `codes 97 to 122 show as ${smallLetters}`);
}

export const characters: Difference = {
  name: "port-character",
  severity: "warning",
  what: "A character code that shows or does something else on the other machine.",
  check: (port) => [...inCodes(port), ...inStrings(port)],
};
