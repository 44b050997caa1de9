import { append } from "@ungoto/base";
import { assigning, type Expression, type Routine } from "@ungoto/lower/ir";
import { isLiteral } from "../tidy/alike.ts";
import { forEachStatement, rewriteOwn, type Statement, type StructuredProgram } from "../tree.ts";
import { calleesOf } from "./accesses.ts";

/**
 * A literal that a passage's only caller gives it is the passage's own first value.
 *
 *     askWidth(0)    =>    askWidth(), which starts with `let width = 0`
 */
export function keepFixedArguments({ functions }: StructuredProgram): void {
  const takers = functions.filter(
    ({ routine }) => routine.kind === "passage" && routine.parameters.length > 0,
  );
  const callers = new Map<Routine, Statement[]>();
  for (const { body } of takers.length > 0 ? functions : []) {
    forEachStatement(body, (one) =>
      calleesOf(one).forEach((callee) => append(callers, callee, one)),
    );
  }
  for (const made of takers) {
    const { routine, body } = made;
    const [caller, another] = callers.get(routine) ?? [];
    if (!caller || another) continue;
    rewriteOwn(caller, (call): Expression => {
      if (call.kind !== "routineCall" || call.routine !== routine) return call;
      const isFixed = call.args.map((argument) => isLiteral(argument) && !("word" in argument));
      routine.parameters.forEach((variable, at) => {
        if (!isFixed[at]) return;
        body.unshift({
          kind: "act",
          action: assigning(variable, call.args[at]),
          origin: routine.origin,
        });
        (made.locals ??= []).push(variable);
      });
      routine.parameters = routine.parameters.filter((_, at) => !isFixed[at]);
      return { ...call, args: call.args.filter((_, at) => !isFixed[at]) };
    });
  }
}
