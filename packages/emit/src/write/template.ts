import { typeOf, type Expression } from "@ungoto/lower/ir";
import * as ts from "../format/code.ts";
import { quoted } from "./literal.ts";
import { isAscii } from "./text.ts";

/** A template literal is never broken over rows, so a longer text stays in parts. */
const LONGEST = 72;

/** The strings that a run of `+` joins. */
export function joinedParts(text: Expression): Expression[] {
  const isJoin = text.kind === "arithmetic" && !text.helper && typeOf(text) === "string";
  return isJoin ? [...joinedParts(text.left), ...joinedParts(text.right)] : [text];
}

/** Whether it can be a part of a template literal. */
export function fitsTemplate(part: Expression): boolean {
  return part.kind === "string" ? !part.word && isAscii(part.value) : typeOf(part) === "string";
}

function escaped(words: string): string {
  return quoted(words)
    .slice(1, -1)
    .replace(/\\.|`|\$\{/g, (one) => (one === '\\"' ? '"' : one[0] === "\\" ? one : `\\${one}`));
}

/** `"HELLO " + name + "!"` as one literal, if it has both words and values. */
export function writeTemplate(
  parts: Expression[],
  write: (part: Expression) => ts.Code,
): ts.Code | undefined {
  const literals = parts.filter(({ kind }) => kind === "string").length;
  if (literals === 0 || literals === parts.length || !parts.every(fitsTemplate)) return undefined;
  let [inner, words] = ["", ""];
  for (const part of parts) {
    if (part.kind === "string") words += part.value;
    else [inner, words] = [`${inner}${escaped(words)}\${${write(part).text}}`, ""];
  }
  const text = `\`${inner}${escaped(words)}\``;
  return text.length <= LONGEST ? ts.template(text) : undefined;
}
