import { placed } from "../context.ts";
import type { Expression } from "../ir/expression.ts";
import type { Program } from "../ir/program.ts";
import type { SourceStatement } from "../ir/source.ts";
import { actionOf } from "../ir/walk.ts";
import type { Sources } from "./sources.ts";
import { onlyValue, type Tracer } from "./trace-numbers.ts";

/** Stands for text that cannot be known. It is no byte of the machine's. */
const UNKNOWN = "\uffff";
const DEEPEST = 3;
// eslint-disable-next-line no-control-regex -- Ctrl-D is the subject
const COMMAND = /\x04([^\x04\r\uffff]*)(?=(\r?))/g;

/** Warns of each PRINT that gives Apple DOS a command with something to do. */
export function reportDos(
  program: Program,
  sources: Sources,
  trace: Tracer,
  needsDos: (command: string, isWhole: boolean) => boolean,
): void {
  function textOf(item: Expression, origin: SourceStatement, depth = 0): string {
    if (item.kind === "string") return item.value;
    if (item.kind === "arithmetic")
      return textOf(item.left, origin, depth) + textOf(item.right, origin, depth);
    if (item.kind === "builtin" && item.builtin.meaning === "character") {
      const code = onlyValue(trace(item.args[0], origin));
      return code === undefined ? UNKNOWN : String.fromCharCode(code & 127);
    }
    if (item.kind !== "variable" || item.variable.type !== "string" || depth === DEEPEST)
      return UNKNOWN;
    const given = sources.of(item.variable, origin);
    // Only a variable that is seldom set can be taken for a constant.
    const texts =
      given.length > DEEPEST
        ? []
        : given.map((one) => one.value && textOf(one.value, one.origin, depth + 1));
    return (new Set(texts).size === 1 ? texts[0] : undefined) ?? UNKNOWN;
  }

  for (const { operation, origin } of program.steps) {
    const action = actionOf(operation);
    if (action?.kind !== "print") continue;
    const printed =
      action.items.map((item) => textOf(item, origin)).join("") + (action.newline ? "\r" : "");
    if (![...printed.matchAll(COMMAND)].some(([, command, end]) => needsDos(command, end !== "")))
      continue;
    const message = "This PRINT is a command for Apple DOS, which is left to the host.";
    const finding = { rule: "needs-host", severity: "warning", message } as const;
    program.diagnostics.push(placed(finding, origin, origin));
  }
}
