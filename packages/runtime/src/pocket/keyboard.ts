// A typed line that ends in `!` and a key stands for SHIFT and that key: `!S`, or `12.5 !A`.
import { raise } from "../core/errors.ts";
import { BasicError } from "../core/basic-error.ts";
import { readLine } from "../core/input.ts";
import { machine, perMachine, type Halt } from "../core/machine.ts";
import { println } from "../core/output.ts";
import { answerValue, forgetExposed } from "./answers.ts";
import { LONGEST_STRING } from "./characters.ts";
import { shownValue } from "./display.ts";
import { openLoops } from "./loops.ts";
import { parseNumber } from "./numbers.ts";

const CONT = /^(CONT|C\.|CO\.|CON\.)$/i;
const SHIFTED_KEY = /^(.*?) *!([A-Z= ]) *$/i;

const keyboard = /* @__PURE__ */ perMachine(() => ({ key: "", unanswered: false, isOver: false }));

/** A typed line, or "" if it ended in a shifted key. */
async function readAnswer(prompt: string): Promise<string> {
  const line = await readLine(prompt);
  const [, before, key = ""] = SHIFTED_KEY.exec(line) ?? [];
  if (before) shownValue().shown = before;
  Object.assign(keyboard(), { key: key.toUpperCase(), unanswered: line === "" || key !== "" });
  return key ? "" : line;
}

/** Whether the last INPUT got no value. */
export function unanswered(): boolean {
  return keyboard().unanswered;
}

/** Whether the last INPUT got a shifted key in place of a value. */
export function keyPressed(): boolean {
  return keyboard().key !== "";
}

export async function inputNumber(prompt: string, old = 0): Promise<number> {
  for (;;) {
    const answer = await readAnswer(prompt);
    try {
      const value = answer === "" ? old : answerValue(answer);
      forgetExposed();
      return value;
    } catch (thrown) {
      if (!(thrown instanceof BasicError)) throw thrown;
      println(`${thrown.message}: TYPE A NUMBER, OR ! AND A KEY`);
    }
  }
}

export async function inputString(prompt: string, old = ""): Promise<string> {
  return (await readAnswer(prompt)).slice(0, LONGEST_STRING) || old;
}

/** Which of `keys` starts the program again: one that broke into INPUT, or the next typed. "" if none. */
export async function nextKey(keys: string): Promise<string> {
  const state = keyboard();
  openLoops().length = 0;
  if (state.isOver) return "";
  for (let isWrong = false; ; isWrong = true) {
    const { key } = state;
    state.key = "";
    if (key && keys.includes(key)) return key;
    if (key || isWrong)
      println(`ERROR 2: THE KEYS ARE ${[...keys].map((one) => `!${one}`).join(" ")}`);
    if ((await readCommand()) === "" && !keyPressed()) return "";
  }
}

/** STOP. Whether CONT is typed, rather than a shifted key or nothing. */
export async function continued(line: number): Promise<boolean> {
  println(`${machine.dialect.breakWords} ${line}`);
  for (;;) {
    const command = (await readCommand()).trim();
    if (CONT.test(command)) return true;
    if (command === "") break;
    println(`${machine.dialect.input.redo}: TYPE CONT, OR ! AND A KEY`);
  }
  keyboard().isOver = !keyPressed();
  return false;
}

/** Between runs, the end of input is the end of the program. */
async function readCommand(): Promise<string> {
  try {
    return machine.host.readLine ? await readAnswer(">") : "";
  } catch (thrown) {
    if ((thrown as Halt).end !== "input") throw thrown;
    println();
    return "";
  }
}

/** AREAD: what was typed before the key or, failing that, last printed. */
export function displayedNumber(): number {
  return parseNumber(shownValue().shown || "0") ?? raise("syntax");
}

export function displayedString(): string {
  return shownValue().shown.slice(0, LONGEST_STRING);
}
