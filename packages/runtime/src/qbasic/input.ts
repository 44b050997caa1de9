import { readItem } from "../core/data.ts";
import { raise } from "../core/errors.ts";
import { BasicError } from "../core/basic-error.ts";
import { asParsed, asString, type Answers, type InputField } from "../core/input.ts";
import { Halt, machine, perSession } from "../core/machine.ts";
import { println } from "../core/output.ts";
import { pause } from "../core/time.ts";
import { inputInto } from "../gwbasic/input.ts";
import { look } from "../gwbasic/keyboard.ts";
import { isWoken } from "../gwbasic/notice-events.ts";
import { cint, clng, finite, isNumeral, parseNumber, single, val } from "./numbers.ts";

type Store = (value: number) => void;

const answer = /* @__PURE__ */ perSession(() => ({ overflowed: false }));

/** What comes before "Redo from start". */
export function explainRefusal(): void {
  println();
  if (answer().overflowed) println("Overflow");
  answer().overflowed = false;
}

/** A number too big for its variable is asked for again. */
function asConverted(convert: (value: number) => number, store: Store): InputField {
  return asParsed((text) => {
    const value = parseNumber(text);
    try {
      return value === undefined ? undefined : convert(value);
    } catch (error) {
      if (!(error instanceof BasicError)) throw error;
      answer().overflowed = true;
      return undefined;
    }
  }, store);
}

/** A SINGLE. */
export function asNumber(store: Store): InputField {
  return asConverted(machine.native ? finite : single, store);
}

export function asInteger(store: Store): InputField {
  return asConverted(cint, store);
}

export function asLong(store: Store): InputField {
  return asConverted(clng, store);
}

export function asDouble(store: Store): InputField {
  return asConverted(finite, store);
}

async function ask(prompt: string, as: (store: Store) => InputField): Promise<number> {
  let typed = 0;
  await inputInto(
    prompt,
    as((value) => (typed = value)),
  );
  return typed;
}

export function inputNumber(prompt: string): Promise<number> {
  return ask(prompt, asNumber);
}

export function inputInteger(prompt: string): Promise<number> {
  return ask(prompt, asInteger);
}

export function inputLong(prompt: string): Promise<number> {
  return ask(prompt, asLong);
}

export function inputDouble(prompt: string): Promise<number> {
  return ask(prompt, asDouble);
}

/** INPUT of several strings and SINGLEs, each of the type of its sample. */
export async function input<Samples extends (number | string)[]>(
  prompt: string,
  ...samples: Samples
): Promise<Answers<Samples>> {
  const values: (number | string)[] = [];
  const keep = (value: number | string): void => void values.push(value);
  await inputInto(
    prompt,
    ...samples.map((one) => (typeof one === "string" ? asString : asNumber)(keep)),
  );
  return values as Answers<Samples>;
}

/** READ. A bad item is an error at the READ, since its DATA may have no line number. */
export function readNumber(): number {
  return readItem((text, quoted) => (quoted || !isNumeral(text) ? raise("syntax") : val(text)));
}

const NAP = 25;

/** SLEEP: until the time is up, an event is due or a key is pressed, which INKEY$ can then read. */
export async function sleep(seconds = 0): Promise<void> {
  const limit = clng(seconds) > 0 ? clng(seconds) * 1000 : Infinity;
  for (let slept = 0; slept < limit; slept += NAP) {
    try {
      if ((limit === Infinity || machine.host.readKey) && (await look())) return;
    } catch (thrown) {
      // With no keys left to come, only a wait with no limit is the end of the run.
      if (!(thrown instanceof Halt && thrown.end === "input") || limit === Infinity) throw thrown;
    }
    await pause(NAP);
    if (isWoken(NAP)) return;
  }
}
