import { program, type Host, type Script } from "@ungoto/runtime/gwbasic";
import { evaluate, play } from "../runtime/play.ts";

/** What an expression gives on a running machine, or "?" and its error. */
export function valueOf<Value>(expression: () => Value) {
  return evaluate(program, expression);
}

export function runs(start: () => void | Promise<void>, script?: Script, host?: Partial<Host>) {
  return play(program(start), script, host);
}

export async function outputOf(start: () => void | Promise<void>, script?: Script) {
  const { output, error } = await runs(start, script);
  return error ? `${output}?${error.message}` : output;
}
