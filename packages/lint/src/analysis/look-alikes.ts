import type { Text } from "./text.ts";

const DIGITS = [..."0123456789"];

/** The existing lines whose numbers have one digit different. */
export function oneDigitOff(line: number, text: Text): number[] {
  const digits = [...String(line)];
  const variants = digits.flatMap((_, at) => DIGITS.map((digit) => digits.with(at, digit)));
  return existing(variants, line, text);
}

/** The existing lines whose numbers have a digit more or less, or two neighbours swapped. */
export function oneSlipOff(line: number, text: Text): number[] {
  const digits = [...String(line)];
  const variants = [...digits, ""].flatMap((own, at) => [
    digits.toSpliced(at, 1),
    ...DIGITS.map((digit) => digits.toSpliced(at, 0, digit)),
    at + 1 < digits.length ? digits.toSpliced(at, 2, digits[at + 1], own) : digits,
  ]);
  return existing(variants, line, text);
}

function existing(variants: string[][], own: number, text: Text): number[] {
  const written = variants.filter((digits) => digits.length > 0 && digits[0] !== "0");
  const numbers = new Set(written.map((digits) => Number(digits.join(""))));
  return [...numbers].filter((number) => number !== own && text.hasLine(number));
}

/** Whether one wrong, missing, extra or swapped character tells two words apart. */
export function isOneSlipApart(first: string, second: string): boolean {
  if (first === second || Math.abs(first.length - second.length) > 1) return false;
  let at = 0;
  while (first[at] === second[at]) at++;
  const [rest, other] = [first.slice(at), second.slice(at)];
  return (
    rest.slice(1) === other.slice(1) ||
    rest.slice(1) === other ||
    rest === other.slice(1) ||
    (rest[0] === other[1] && rest[1] === other[0] && rest.slice(2) === other.slice(2))
  );
}

/** Letters that print like digits. */
export const DIGIT_FOR: Record<string, string | undefined> = { O: "0", I: "1" };

/** One spelling for all those that print alike. */
export function asPrinted(word: string): string {
  return [...word].map((character) => DIGIT_FOR[character] ?? character).join("");
}
