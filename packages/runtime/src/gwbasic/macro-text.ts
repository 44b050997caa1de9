// The strings of PLAY and DRAW can run another string (XA$;) or take a variable's value (=N;).
import { unsupported } from "../core/errors.ts";
import { fail } from "./errors.ts";
import { cint } from "./numbers/integers.ts";

const DEEPEST = 32;

/** VARPTR$, whose one use is to follow an X or an equals sign. Here it is the value itself. */
export function macroReference(value: string | number): string {
  return `{${typeof value === "string" ? value : cint(value)}}`;
}

/** The commands in capitals, without blanks, and with variables replaced by their values. */
export function expandMacro(
  statement: string,
  text: string,
  variables: (string | number)[],
): string {
  const valueOf = (name: string): string => {
    const index = variables.findIndex((entry, place) => place % 2 === 0 && entry === name);
    if (index < 0) unsupported(`Naming ${name} in a computed ${statement} string`);
    const value = variables[index + 1];
    return typeof value === "string" ? value : String(cint(value));
  };
  for (let depth = 0; depth < DEEPEST && text.length < 2 ** 20; depth++) {
    const plain = text.toUpperCase().replaceAll(" ", "");
    text = plain.replace(
      /[X=](?:\{([^{}]*)\}|([A-Z][^;]*);?)/g,
      (_, value?: string, name?: string) => `${value ?? valueOf(name as string)};`,
    );
    if (text === plain) return text;
  }
  return fail("Out of memory");
}
