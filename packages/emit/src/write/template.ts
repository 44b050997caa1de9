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

/** `"HELLO " + name + "!"` as one literal, if it has both words and values. */
export function writeTemplate(
  parts: Expression[],
  write: (part: Expression) => ts.Code,
): ts.Code | undefined {
  const literals = parts.filter(({ kind }) => kind === "string").length;
  if (literals === 0 || literals === parts.length || !parts.every(fitsTemplate)) return undefined;
  const pieces = parts.map((part) =>
    part.kind === "string"
      ? quoted(part.value)
          .slice(1, -1)
          .replace(/\\.|`/g, (one) => (one === '\\"' ? '"' : one === "`" ? "\\`" : one))
      : write(part),
  );
  // Two literals side by side could make a `${` between them, so every `{` that might is escaped.
  const inner = pieces.map((piece) =>
    typeof piece === "string" ? piece.replace(/(?<=^|\$)\{/g, "\\x7b") : `\${${piece.text}}`,
  );
  const text = `\`${inner.join("")}\``;
  return text.length <= LONGEST ? ts.template(text) : undefined;
}
