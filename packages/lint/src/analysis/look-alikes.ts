import type { Text } from "./text.ts";

/** The existing lines whose numbers have one digit different. */
export function oneDigitOff(line: number, text: Text): number[] {
  const digits = String(line);
  const variants: string[] = [];
  for (let at = 0; at < digits.length; at++) {
    const [before, after] = [digits.slice(0, at), digits.slice(at + 1)];
    for (let digit = 0; digit < 10; digit++) variants.push(before + digit + after);
  }
  return existing(variants, line, text);
}

/** The existing lines whose numbers have a digit more or less, or two neighbours swapped. */
export function oneSlipOff(line: number, text: Text): number[] {
  const digits = String(line);
  const variants: string[] = [];
  for (let at = 0; at <= digits.length; at++) {
    const [before, rest] = [digits.slice(0, at), digits.slice(at)];
    variants.push(before + rest.slice(1));
    for (let digit = 0; digit < 10; digit++) variants.push(before + digit + rest);
    if (rest.length > 1) variants.push(before + rest[1] + rest[0] + rest.slice(2));
  }
  return existing(variants, line, text);
}

function existing(variants: string[], own: number, text: Text): number[] {
  const numbers = variants.filter((digits) => digits >= "1").map(Number);
  return [...new Set(numbers.filter((number) => number !== own && text.hasLine(number)))];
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
  return word.replace(/[OI]/g, (letter) => DIGIT_FOR[letter] as string);
}
