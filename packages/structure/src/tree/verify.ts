import { somePart, variablesIn, writtenBy, type Variable } from "@ungoto/lower/ir";
import { catches } from "./jumps.ts";
import type { Statement, StructuredProgram } from "./statement.ts";
import { actionsOf, bodiesOf, declaredBy, evaluatedIn } from "./walk.ts";

/** The invariants that the tree breaks. `isBound` says that each variable should be declared. */
export function verifyTree({ functions, shared }: StructuredProgram, isBound: boolean): string[] {
  const broken = functions[0]?.routine.kind === "main" ? [] : ["The main routine is not first."];
  const routines = new Set(functions.map(({ routine }) => routine));
  const seen = new Set<Statement>();
  const inScope = new Set(shared.map(({ variable }) => variable));
  const around: Statement[] = [];

  function check(statement: Statement, report: (fault: string) => void): void {
    if (seen.size === seen.add(statement).size) report("stands in two places");
    if (statement.kind === "break" || statement.kind === "continue") {
      const target = around.findLast((each) => catches(each, statement));
      const isFit =
        target?.kind === "loop" || (target?.kind === "block" && statement.kind === "break");
      if (!isFit) report("has no loop or block to jump to");
    }
    const used = new Set(actionsOf(statement).flatMap(writtenBy));
    for (const expression of evaluatedIn(statement)) {
      variablesIn(expression, used);
      somePart(expression, (part) => {
        if (part.kind !== "routineCall") return false;
        if (!routines.has(part.routine)) report("calls a function that is not there");
        if (part.args.length !== part.routine.parameters.length) report("has the wrong arguments");
        return false;
      });
    }
    for (const variable of isBound ? used : []) {
      if (variable.role !== "parameter" && !inScope.has(variable))
        report(`uses ${variable.name} where it is not declared`);
    }
  }

  function checkList(list: Statement[], declared: Variable[]): void {
    for (const variable of declared) inScope.add(variable);
    for (const statement of list) {
      const { kind, origin } = statement;
      const own = declaredBy(statement).filter((variable) => !inScope.has(variable));
      for (const variable of own) inScope.add(variable);
      check(statement, (fault) =>
        broken.push(`The ${kind} at line ${origin.line.number} ${fault}.`),
      );
      around.push(statement);
      for (const body of bodiesOf(statement)) checkList(body, []);
      around.pop();
      if (kind === "loop") for (const variable of own) inScope.delete(variable);
      else declared.push(...own);
    }
    for (const variable of declared) inScope.delete(variable);
  }

  for (const { routine, body } of functions) checkList(body, [...routine.parameters]);
  return broken;
}
