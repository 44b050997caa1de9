import {
  isHarmless,
  mapDeep,
  namedIn,
  partCount,
  operandsOf,
  partsOf,
  variablesIn,
  writtenBy,
  type ActionOf,
  type Expression,
  type Variable,
} from "@ungoto/lower/ir";
import {
  evaluatedIn,
  replaceIn,
  rewriteInward,
  rewriteOwn,
  statementsIn,
  type Statement,
  type StructuredFunction,
  type StructuredProgram,
} from "../tree.ts";
import { isLiteral } from "../tidy/alike.ts";
import { calleesOf } from "./accesses.ts";
import { mentionsIn, websOf } from "./local-webs.ts";

/** How far below a store its one reader is looked for. */
const FARTHEST = 8;
const LONGEST_ARGUMENT = 12;
/** Each variable that is passed costs a walk of its function. */
const MOST_WORK = 200_000;

type Store = Statement & { kind: "act"; action: ActionOf<"assign"> };

/**
 * Hands a value straight to the call that it was worked out for, and a result straight to its use.
 *
 *     x = 5; show(x);       =>    show(5);
 *     c = roll(); y = c;    =>    y = roll();
 */
export function handOverValues({ functions, shared }: StructuredProgram): void {
  const global = new Set(shared.map(({ variable }) => variable));
  for (const made of functions) {
    const readers = soleReaders(made);
    if (readers.size === 0) continue;
    rewriteInward(made.body, (list) => {
      const gone = new Set<Statement>();
      for (let at = list.length - 1; at >= 0; at--) {
        const reader = readers.get(list[at]);
        // A literal is the same anywhere.
        if (reader && isLiteral((list[at] as Store).action.value)) {
          if (handOver(list[at] as Store, [], reader, global)) gone.add(list[at]);
          continue;
        }
        const after = reader
          ? list.slice(at + 1, at + 1 + FARTHEST).filter((one) => !gone.has(one))
          : [];
        if (!reader || !after.includes(reader)) continue;
        const between = after.slice(0, after.indexOf(reader));
        if (handOver(list[at] as Store, between, reader, global)) gone.add(list[at]);
      }
      if (gone.size > 0) replaceIn(list, (statement) => (gone.has(statement) ? [] : undefined));
    });
  }
}

/** The assignments to passed variables whose value one statement alone reads, with that statement. */
function soleReaders(made: StructuredFunction): Map<Statement, Statement> {
  const readers = new Map<Statement, Statement>();
  for (const [variable, mentions] of passedIn(made)) {
    for (const { stores, reads, isEntered } of websOf(made, variable, mentions, false)) {
      const [store] = stores;
      const isSole = stores.length === 1 && reads.length === 1 && !isEntered;
      if (isSole && store.kind === "act" && store.action.kind === "assign")
        readers.set(store, reads[0]);
    }
  }
  return readers;
}

/** The function's plain variables that are passed, as many as can be afforded, with their mentions. */
export function passedIn({ body, passed = [] }: StructuredFunction): Map<Variable, Statement[]> {
  const affordable = passed.length > 0 ? MOST_WORK / statementsIn(body).length : 0;
  const plain = passed.filter(({ isArray }) => !isArray).slice(0, affordable);
  return plain.length > 0 ? mentionsIn(body, plain) : new Map();
}

function handOver(
  store: Store,
  between: Statement[],
  reader: Statement,
  global: Set<Variable>,
): boolean {
  const { target, value } = store.action;
  if (target.kind !== "variable" || value.kind === "object") return false;
  const { variable } = target;
  const isIt = (part: Expression): boolean =>
    part.kind === "variable" && part.variable === variable;
  if (reader.kind === "loop" || reader.kind === "try") return false;
  const evaluated = evaluatedIn(reader);
  if (namedIn(evaluated).filter((one) => one === variable).length !== 1) return false;
  const isCopy =
    reader.kind === "act" &&
    reader.action.kind === "assign" &&
    reader.action.target.kind === "variable" &&
    isIt(reader.action.value);
  const calls = partsOf(evaluated).filter((part) => part.kind === "routineCall");
  const call = calls.find(({ args }) => args.some(isIt));
  if (value.kind === "routineCall") {
    if (!isCopy || between.length > 0) return false;
  } else {
    const isLong = partCount(value) > LONGEST_ARGUMENT || value.kind === "conditional";
    if (!call || (isLong && variable.position === undefined)) return false;
    if (
      !canWait(
        value,
        between,
        call === calls[0] && opensWith(evaluated[0], call),
        call.args,
        isIt,
        global,
      )
    )
      return false;
  }
  rewriteOwn(reader, (whole) => mapDeep(whole, (part) => (isIt(part) ? value : part)));
  if (value.kind === "routineCall") reader.origin = store.origin;
  return true;
}

/** Whether the call is the first thing that is sure to be evaluated. */
function opensWith(whole: Expression, call: Expression): boolean {
  const first =
    whole.kind === "compare" || whole.kind === "logical" || whole.kind === "not"
      ? operandsOf(whole)[0]
      : undefined;
  return whole === call || (first !== undefined && opensWith(first, call));
}

/** Whether the value is the same, and can be worked out unnoticed, where the call's arguments are. */
function canWait(
  value: Expression,
  between: Statement[],
  isFirst: boolean,
  args: Expression[],
  isIt: (part: Expression) => boolean,
  global: Set<Variable>,
): boolean {
  if (!isHarmless(value)) {
    // Its own span says which line an error is in.
    return (
      isFirst &&
      between.length === 0 &&
      !!value.span &&
      args.slice(0, args.findIndex(isIt)).every(isHarmless)
    );
  }
  const read = variablesIn(value);
  const isExposed = [...read].some((one) => global.has(one) || one.isArray);
  return (
    (isFirst || !isExposed) &&
    between.every(
      (one) =>
        one.kind === "act" &&
        !writtenBy(one.action).some((written) => read.has(written)) &&
        (!isExposed || calleesOf(one).length === 0),
    )
  );
}
