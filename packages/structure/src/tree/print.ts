import { printAction, printExpression, printVariable, type Routine } from "@ungoto/lower/ir";
import type { Statement, StructuredProgram } from "./statement.ts";

/** The functions as text, for contributors. A label is named for the line that it leads to. */
export function printTree({ shared, functions }: StructuredProgram): string {
  const variables = shared.map(({ variable, value }) =>
    value
      ? `const ${printVariable(variable)} = ${printExpression(value)}`
      : `let ${printVariable(variable)}`,
  );
  const bodies = functions.map(({ routine, body }) => printRoutine(routine) + braced(body));
  return [...variables, ...bodies].join("\n");
}

export function printRoutine({ kind, origin, parameters, result }: Routine): string {
  const signature = `${kind}${origin.line.number}(${parameters.map(printVariable).join(", ")})`;
  return result === "void" ? signature : `${signature}: ${result}`;
}

export function printStatements(body: Statement[]): string {
  return body.map(printStatement).join("\n");
}

function braced(body: Statement[]): string {
  return body.length > 0 ? ` {\n${printStatements(body).replace(/^/gm, "  ")}\n}` : " {}";
}

function printStatement(statement: Statement): string {
  const label = "label" in statement && statement.label && `L${statement.label.target.line.number}`;
  switch (statement.kind) {
    case "act":
      return (statement.declares ? `${statement.declares} ` : "") + printAction(statement.action);
    case "declare":
      return `let ${printVariable(statement.variable)}`;
    case "if": {
      const otherwise = statement.otherwise.length > 0 ? ` else${braced(statement.otherwise)}` : "";
      return `if ${printExpression(statement.condition)}${braced(statement.then)}${otherwise}`;
    }
    case "switch": {
      const arms = statement.arms.map(
        ({ values, body }) => ` case ${values.map(printExpression).join(", ")}${braced(body)}`,
      );
      return `switch ${printExpression(statement.value)}${arms.join("")} else${braced(statement.otherwise)}`;
    }
    case "loop": {
      const { init, test, testsLast, update, body } = statement;
      const from = init ? ` from ${init.declares ? "let " : ""}${printAction(init.action)}` : "";
      const by = update ? ` by ${printAction(update.action)}` : "";
      const during = test ? ` while ${printExpression(test)}` : "";
      const rest = testsLast ? by + braced(body) + during : during + by + braced(body);
      return `${label ? `${label}: ` : ""}loop${from}${rest}`;
    }
    case "block":
      return `${label}:${braced(statement.body)}`;
    case "try":
      return `try${braced(statement.body)} catch${braced(statement.handler)}`;
    case "return":
      return statement.value ? `return ${printExpression(statement.value)}` : "return";
    case "fail":
      return `fail ${JSON.stringify(statement.message)}`;
    default:
      return label ? `${statement.kind} ${label}` : statement.kind;
  }
}
