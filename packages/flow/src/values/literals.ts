import type { DataLine, Machine } from "@ungoto/lower/ir";
import { ANY_NUMBER, between, exactly, joinNumbers, type Numbers } from "./numbers.ts";
import { ANY_STRING, join, oneOfTexts, type Strings } from "./value.ts";

/** Reading a number rounds at each digit and each power of ten. */
const READING_ERROR = 2 ** -16;

/** What the machine can make of a number that it does not read exactly. */
export function near(value: number): Numbers {
  if (!(Math.abs(value) < 1e37)) return ANY_NUMBER;
  const error = Math.abs(value) * READING_ERROR + 1e-37;
  return between(value > 0 ? Math.max(0, value - error) : value - error, value + error);
}

/** What READ can give, as a number and as a string. */
export interface DataValues {
  number: Numbers;
  string: Strings;
}

export function dataValuesOf(data: DataLine[], machine: Machine): DataValues {
  let number: Numbers | undefined;
  let string: Strings | undefined;
  for (const { items } of data) {
    for (const { text } of items) {
      const asNumber = numberIn(text.trim(), machine);
      if (asNumber) number = joinNumbers(number ?? asNumber, asNumber);
      const asString = oneOfTexts([text]);
      string = join(string ?? asString, asString);
    }
  }
  return { number: number ?? ANY_NUMBER, string: string ?? ANY_STRING };
}

/** Undefined for text that no machine takes for a number. */
function numberIn(text: string, machine: Machine): Numbers | undefined {
  const value = Number(text);
  if (/^([-+]?\d+)?$/.test(text) && Math.abs(value) <= machine.exactLimit) return exactly(value);
  if (/^[-+]?(\d+\.?\d*|\.\d+)(E[-+]?\d+)?$/i.test(text)) return near(value);
  // The machines' readers skip blanks, and take odd things such as "E", "1-" and "&HFF".
  return /^[-+.\d\s]*([DE][-+\d\s]*)?[!#%]?$|^&/i.test(text) || /^\d/.test(text)
    ? ANY_NUMBER
    : undefined;
}
