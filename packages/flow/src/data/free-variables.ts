import {
  evaluatedBy,
  mapDeep,
  namedIn,
  partsOf,
  reference,
  somePart,
  type Expression,
  type ExpressionOf,
  type Step,
  type UserFunction,
  type Variable,
} from "@ungoto/lower/ir";
import { rewriteReads } from "./rename.ts";
import { replacedAt, stepsBy } from "./uses.ts";
import type { DataState } from "./webs.ts";

type Call = ExpressionOf<"userCall">;

/** With more, the calls would be harder to read than the shared variables are. */
const MOST_ADDED = 3;

/**
 * The changing variables that a DEF FN reads become its parameters, and so can be local elsewhere.
 *
 *     DEF FND(X)=K(I)-X    =>    function fnD(x: number, i: number): number
 */
export function passFreeVariables({ program }: DataState): void {
  const { functions, steps } = program;
  if (functions.length === 0) return;
  const definitions = functions.flatMap((callee) => callee.definitions);
  const stores = stepsBy(steps, replacedAt);
  const callsIn = (expressions: Expression[]): Call[] =>
    partsOf(expressions).filter((part) => part.kind === "userCall");
  const callsAt = ({ operation }: Step): Call[] => callsIn(evaluatedBy(operation));
  const callers = stepsBy(steps, (step) => callsAt(step).map(({ callee }) => callee));
  const inner = new Set(callsIn(definitions.map(({ body }) => body)).map(({ callee }) => callee));
  // Such a parameter is the listing's variable itself.
  const borrowed = new Set(definitions.flatMap(({ parameters }) => parameters));

  function addParameters(callee: UserFunction): void {
    const [definition] = callee.definitions;
    const { parameters, body } = definition;
    const named = namedIn([body]);
    const free = [...new Set(named)].filter(
      (one) => !one.isArray && !borrowed.has(one) && (stores.get(one)?.length ?? 0) > 1,
    );
    const sites = callers.get(callee) ?? [];
    const isCalledAmiss = sites
      .flatMap(callsAt)
      .some((call) => call.callee === callee && call.args.length !== parameters.length);
    if (free.length === 0 || free.length > MOST_ADDED || isCalledAmiss) return;
    const added = new Map(
      free.map((one): [Variable, Variable] => [
        one,
        { name: one.name, type: one.type, isArray: false, role: "parameter" },
      ]),
    );
    // They go before the parameters that BASIC demands and the body ignores, which are left out.
    const at = parameters.findLastIndex((one) => one.role === "listing" || named.includes(one)) + 1;
    definition.parameters = parameters.toSpliced(at, 0, ...added.values());
    definition.body = mapDeep(body, (part) =>
      part.kind === "variable"
        ? { ...part, variable: added.get(part.variable) ?? part.variable }
        : part,
    );
    rewriteReads(sites, (part) =>
      part.kind === "userCall" && part.callee === callee
        ? { ...part, args: part.args.toSpliced(at, 0, ...free.map(reference)) }
        : part,
    );
  }

  for (const callee of functions) {
    if (!callee.fixed || inner.has(callee)) continue;
    if (!somePart(callee.definitions[0].body, ({ kind }) => kind === "userCall"))
      addParameters(callee);
  }
}
