import { ALTAIR } from "../../packages/runtime/src/altair/dialect.ts";
import type { InputRules } from "../../packages/runtime/src/core/dialect.ts";
import { input } from "../../packages/runtime/src/core/input.ts";
import { programFor } from "../../packages/runtime/src/core/program.ts";
import { expect, test } from "vitest";
import { play } from "./play.ts";

/** INPUT A,B$ with the old values 7 and "OLD". */
async function ask(rules: Partial<InputRules>, lines: string[]) {
  let values: unknown;
  const dialect = { ...ALTAIR, input: { ...ALTAIR.input, ...rules } };
  const main = programFor(dialect, async () => void (values = await input("? ", 7, "OLD")));
  const { output } = await play(main, { input: lines });
  return [values, output];
}

const WHOLE_LINE = {
  uneven: undefined,
  emptyLine: "field",
  colonEndsLine: false,
  trims: "fields",
} as const;
const REDO = "?REDO FROM START\n";

test.each<[Partial<InputRules>, string[], unknown, string]>([
  [{}, [" -1 2, A "], [-12, "A "], "?  -1 2, A \n"],
  [{}, ['1,"A,B:C" '], [1, "A,B:C"], '? 1,"A,B:C" \n'],
  [{}, ["1", "A:B"], [1, "A"], "? 1\n?? A:B\n?EXTRA IGNORED\n"],
  [{}, ["1:A", "B"], [1, "B"], "? 1:A\n?? B\n"],
  [{}, ["1", ""], [1, "OLD"], "? 1\n?? \n"],
  [{}, [","], [0, ""], "? ,\n"],
  [{}, ['1,"A"B', ""], [1, "A"], `? 1,"A"B\n${REDO}? \n`],
  [{}, ['"1",A'], undefined, `? "1",A\n${REDO}? `],
  [{ emptyLine: "keepsAtFirst", trims: "line" }, ["  "], [7, "OLD"], "?   \n"],
  [{ emptyLine: "keepsAtFirst" }, ["1", ""], [1, ""], "? 1\n?? \n"],
  [{ emptyLine: "stringField" }, ["", "1", ""], [1, ""], `? \n${REDO}? 1\n?? \n`],
  [WHOLE_LINE, ["1", "1,A,B", "2, A:B "], [2, "A:B"], `? 1\n${REDO}? 1,A,B\n${REDO}? 2, A:B \n`],
])("under %j, typing %j gives %j", async (rules, lines, values, output) => {
  expect(await ask(rules, lines)).toEqual([values, output]);
});
