import { scriptedHost, type Host, type Main, type Script } from "@ungoto/runtime/altair";

/** Runs a program on a script, with any of the host's members replaced. */
export async function play(main: Main, script: Script = {}, changes: Partial<Host> = {}) {
  const host = scriptedHost(script);
  const outcome = await main({ ...host, ...changes });
  const error = outcome.end === "error" ? outcome.error : undefined;
  return {
    end: outcome.end,
    error,
    output: host.output(),
    screen: host.screen() ?? [],
    printed: host.printed(),
  };
}

/** What an expression gives while a machine is running, or "?" and its error. */
export async function evaluate<Value>(
  program: (start: () => void) => Main,
  expression: () => Value,
) {
  let value: Value | undefined;
  const { error } = await play(program(() => void (value = expression())));
  return error ? `?${error.message}` : value;
}
