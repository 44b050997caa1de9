import { isStoredByCallback, replacedBy } from "@ungoto/flow";
import {
  constantOf,
  expressionsOf,
  namedIn,
  targetsOf,
  type Action,
  type Expression,
  type Variable,
  type Word,
} from "@ungoto/lower/ir";
import {
  actionsOf,
  catches,
  chainOf,
  someStatement,
  type Statement,
  type StatementOf,
} from "@ungoto/structure/tree";
import type { Draft } from "../draft.ts";
import { findCircular } from "./circular-inference.ts";
import {
  common,
  forget,
  join,
  LiteralTypes,
  narrow,
  without,
  type Narrowed,
} from "./literal-types.ts";
import { neverReturns } from "./outcomes.ts";
import { forgottenBy, noteConstant } from "./references.ts";

/** A statement round the point in hand, and the states that jumps bring to its end and its foot. */
interface Jumps extends Record<"break" | "continue", Narrowed> {
  statement: Statement;
}

function isWrittenLiteral(value: Expression): boolean {
  if (value.kind === "conditional") return [value.then, value.otherwise].every(isWrittenLiteral);
  return value.kind === "string" || constantOf(value) !== undefined;
}

function wordsOf(value: Expression): Word[] | undefined {
  if (value.kind === "routineCall") return value.routine.words;
  return value.kind === "variable" ? value.variable.words : undefined;
}

/**
 * Follows `tsc`'s narrowing through statements. It may take a type to be narrower than `tsc` does,
 * which costs a needless `as`, but never wider.
 */
class Narrowing {
  readonly types = new LiteralTypes();
  private readonly open: Jumps[] = [];
  private readonly draft: Draft;

  constructor(draft: Draft) {
    this.draft = draft;
  }

  follow(body: Statement[], entry: Narrowed): Narrowed {
    let state = entry;
    for (const statement of body) state = this.followStatement(statement, state);
    return state;
  }

  declare(variable: Variable, value: Expression, isConst: boolean, state: Narrowed): void {
    const literals = this.types.valuesOf(value, state);
    const isBoolean = variable.type === "boolean";
    if (isConst && literals?.size !== 0) {
      if (literals) this.types.constants.set(variable, literals);
      const [only] = literals?.size === 1 ? literals : [];
      if (typeof only === "number") noteConstant(variable, only);
      if (isBoolean) this.types.aliases.set(variable, value);
      return;
    }
    if (variable.words) return void this.draft.annotated.add(variable);
    const isTooNarrow = isBoolean
      ? namedIn([value]).some(({ type }) => type === "boolean")
      : literals !== undefined && !isWrittenLiteral(value);
    if (isTooNarrow && !this.types.isTrial) this.draft.annotated.add(variable);
  }

  private followStatement(statement: Statement, state: Narrowed): Narrowed {
    switch (statement.kind) {
      case "act":
        return this.followAction(statement.action, statement.declares, state);
      case "declare":
        return state;
      case "if":
        return this.followChain(chainOf(statement), state);
      case "switch":
        return this.followSwitch(statement, state);
      case "loop":
        return this.followLoop(statement, state);
      case "block":
        this.enter(statement);
        return join(this.follow(statement.body, state), this.open.pop()?.break);
      case "try": {
        const done = this.follow(statement.body, state);
        this.types.valuesOf(statement.caught, state);
        return join(done, this.follow(statement.handler, state));
      }
      case "break":
      case "continue": {
        const jumps = this.open.findLast((one) => catches(one.statement, statement));
        if (jumps) jumps[statement.kind] = join(jumps[statement.kind], state);
        return undefined;
      }
      case "return":
        if (statement.value) this.types.valuesOf(statement.value, state);
        return undefined;
      default:
        return undefined;
    }
  }

  private followAction(action: Action, declares: string | undefined, state: Narrowed): Narrowed {
    if (action.kind === "assign" && action.target.kind === "variable" && declares) {
      this.declare(action.target.variable, action.value, declares === "const", state);
    } else {
      const parts = action.kind === "define" ? [action.definition.body] : expressionsOf(action);
      this.types.visit(parts, state);
    }
    if (action.kind === "assign" && action.target.kind === "variable") {
      // A store narrows a variable whose type is a union.
      const { target, value } = action;
      if (target.variable.words) return narrow(state, target, this.types.valuesOf(value, state));
    }
    if (action.kind === "evaluate" && neverReturns(action.expression, this.draft.never)) {
      return undefined;
    }
    if (action.kind !== "input" || !isStoredByCallback(action)) {
      return state?.size ? forget(state, targetsOf(action).flatMap(forgottenBy)) : state;
    }
    for (const variable of replacedBy(action)) this.draft.unproven.add(variable);
    return state;
  }

  private followChain(chain: StatementOf<"if">[], entry: Narrowed): Narrowed {
    let state = entry;
    let exit: Narrowed;
    for (const { condition, then } of chain) {
      const { ifTrue, ifFalse } = this.types.test(condition, state);
      exit = join(exit, this.follow(then, ifTrue));
      state = ifFalse;
    }
    return join(exit, this.follow(chain[chain.length - 1].otherwise, state));
  }

  private followSwitch(statement: StatementOf<"switch">, state: Narrowed): Narrowed {
    const { value, arms, otherwise } = statement;
    const literals = this.types.valuesOf(value, state);
    const cases = arms.map(
      ({ values }) =>
        new Set(values.flatMap((one) => [...(this.types.valuesOf(one, state) ?? [])])),
    );
    const all = new Set(cases.flatMap((values) => [...values]));
    const rest = without(literals, all);
    const isRejected = rest?.size === 0 || (!!literals && without(all, literals)?.size !== 0);
    const narrows = !this.types.widenIf(isRejected, value);

    const bodies = [...arms.map(({ body }) => body), otherwise];
    const entries = [...cases.map((values) => common(literals, values)), rest];
    this.enter(statement);
    const exits = bodies.map((body, at) =>
      this.follow(body, narrows ? narrow(state, value, entries[at]) : state),
    );
    const words = wordsOf(value);
    // Where no arm goes on, `tsc` can miss that there is no other way on either.
    const isWhole =
      narrows && otherwise.length > 0 && literals?.size === words?.length && exits.some(Boolean);
    if (words && isWhole)
      this.draft.lastCases.set(
        statement,
        words.filter((word) => rest?.has(word.value)),
      );
    else this.draft.lastCases.delete(statement);
    return exits.reduce(join, this.open.pop()?.break);
  }

  private followLoop(loop: StatementOf<"loop">, before: Narrowed): Narrowed {
    const { init } = loop;
    const entry = init
      ? this.followAction(init.action, init.declares ? "let" : "", before)
      : before;
    if (this.types.isTrial || !entry?.size) return this.followPass(loop, entry).exit;

    const widens = (action: Action): boolean => replacedBy(action).some((one) => entry.has(one));
    if (!someStatement([loop], (one) => actionsOf(one).some(widens)))
      return this.followPass(loop, entry).exit;
    this.types.isTrial = true;
    const { again } = this.followPass(loop, entry);
    this.types.isTrial = false;
    return this.followPass(loop, join(entry, again)).exit;
  }

  private followPass(
    loop: StatementOf<"loop">,
    head: Narrowed,
  ): Record<"again" | "exit", Narrowed> {
    const { test, testsLast, update, body } = loop;
    const first = test && !testsLast ? this.types.test(test, head) : undefined;
    this.enter(loop);
    const bottom = this.follow(body, first ? first.ifTrue : head);
    const jumps = this.open.pop();
    const end = join(bottom, jumps?.continue);
    const updated = update ? this.followAction(update.action, undefined, end) : end;
    const last = test && testsLast ? this.types.test(test, updated) : undefined;
    return {
      again: last ? last.ifTrue : updated,
      exit: join((first ?? last)?.ifFalse, jumps?.break),
    };
  }

  private enter(statement: Statement): void {
    this.open.push({ statement, break: undefined, continue: undefined });
  }
}

/** Finds what must be added to the code for `tsc` to accept it. */
export function findTypeHints(draft: Draft): void {
  const { functions, shared, fixed, annotated } = draft;
  const narrowing = new Narrowing(draft);
  narrowing.types.hasTemplates = draft.program.machine.isModern === true;
  const { types } = narrowing;
  for (const { variable, value } of shared) {
    if (value) narrowing.declare(variable, value, true, new Map());
  }
  for (const { body } of fixed.values()) types.valuesOf(body, new Map());
  for (const { body } of functions) {
    narrowing.follow(body, new Map());
    findCircular(body, annotated);
  }
  draft.widened = types.widened;
}
