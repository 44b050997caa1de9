import {
  expressionsOf,
  targetsOf,
  variableOf,
  type Action,
  type Expression,
  type Routine,
  type Target,
  type Variable,
} from "@ungoto/lower/ir";
import type { Statement, StatementOf } from "@ungoto/structure/tree";
import { JumpTargets } from "../tree/jump-targets.ts";
import { actionsOf, assignedBy, chainOf, declaredBy, namedIn, statementsIn } from "../tree/walk.ts";
import { neverReturns } from "../typing/outcomes.ts";
import { isStoredByCallback } from "../write/input-form.ts";
import type { DraftFunction } from "../draft.ts";
import { isDroppable } from "./leave-out.ts";

/** The local variables whose present value may yet be read. */
type Live = ReadonlySet<Variable>;

const NOTHING: Live = new Set();

function union(first: Live, second: Iterable<Variable>): Live {
  const more = [...second].filter((variable) => !first.has(variable));
  return more.length === 0 ? first : new Set([...first, ...more]);
}

/** Works backwards through one function. */
class Liveness {
  readonly dead = new Set<Target>();
  private readonly locals: Set<Variable>;
  private readonly never: Set<Routine>;
  private readonly targets = new JumpTargets<{ break: Live; continue: Live }>();
  /** What the handlers round this point may read. */
  private caught = NOTHING;
  /** Set for the first pass over a loop, which does not yet know what the next pass reads. */
  private isTrial = false;

  constructor(locals: Set<Variable>, never: Set<Routine>) {
    this.locals = locals;
    this.never = never;
  }

  before(body: Statement[], after: Live): Live {
    return body.reduceRight((live, one) => union(this.beforeOne(one, live), this.caught), after);
  }

  private reading(expressions: (Expression | undefined)[], live: Live): Live {
    const read = namedIn(expressions.filter((expression) => expression !== undefined));
    return union(
      live,
      read.filter((variable) => this.locals.has(variable)),
    );
  }

  private beforeOne(statement: Statement, after: Live): Live {
    switch (statement.kind) {
      case "act":
        return this.beforeAction(statement.action, after);
      case "declare":
        return after.has(statement.variable)
          ? new Set([...after].filter((one) => one !== statement.variable))
          : after;
      case "if": {
        const chain = chainOf(statement);
        return chain.reduceRight(
          (live, { condition, then }) =>
            this.reading([condition], union(live, this.before(then, after))),
          this.before(chain[chain.length - 1].otherwise, after),
        );
      }
      case "switch": {
        const bodies = [...statement.arms.map(({ body }) => body), statement.otherwise];
        const live = this.targets.inside(statement, { break: after, continue: NOTHING }, () =>
          bodies.reduce((all, body) => union(all, this.before(body, after)), NOTHING),
        );
        return this.reading([statement.value], live);
      }
      case "loop":
        return this.beforeLoop(statement, after);
      case "block":
        return this.targets.inside(statement, { break: after, continue: NOTHING }, () =>
          this.before(statement.body, after),
        );
      case "try": {
        const outer = this.caught;
        this.caught = this.reading([statement.caught], this.before(statement.handler, after));
        const live = this.before(statement.body, union(after, this.caught));
        this.caught = outer;
        return live;
      }
      case "break":
      case "continue":
        return this.targets.of(statement)[statement.kind];
      default:
        return this.reading([statement.kind === "return" ? statement.value : undefined], NOTHING);
    }
  }

  private beforeAction(action: Action, after: Live): Live {
    if (action.kind === "evaluate" && neverReturns(action.expression, this.never)) {
      return this.reading([action.expression], NOTHING);
    }
    const targets = targetsOf(action);
    const assigned = assignedBy(action).filter((variable) => this.locals.has(variable));
    const dead = targets.filter((target) => {
      const variable = variableOf(target);
      return assigned.includes(variable) && !after.has(variable);
    });
    if (!this.isTrial) for (const target of dead) this.dead.add(target);
    if (!this.isTrial && dead.length > 0 && action.kind === "assign" && isDroppable(action)) {
      return after;
    }
    const isOverwritten =
      action.kind !== "input" || !(action.keepsOld || isStoredByCallback(action));
    const live = isOverwritten ? [...after].filter((one) => !assigned.includes(one)) : after;
    const arrays = targets.filter(({ kind }) => kind === "element");
    const dimensioned: Expression[] =
      action.kind === "dim" ? [{ kind: "variable", variable: action.array }] : [];
    return this.reading([...expressionsOf(action), ...arrays, ...dimensioned], new Set(live));
  }

  private beforeLoop(loop: StatementOf<"loop">, after: Live): Live {
    let head = NOTHING;
    if (!this.isTrial) {
      this.isTrial = true;
      head = this.beforePass(loop, NOTHING, after);
      this.isTrial = false;
    }
    const live = this.beforePass(loop, head, after);
    return loop.init ? this.beforeAction(loop.init.action, live) : live;
  }

  private beforePass(loop: StatementOf<"loop">, again: Live, after: Live): Live {
    const { test, testsLast, update, body } = loop;
    const tested = (live: Live): Live => this.reading([test], union(live, after));
    const updated = update ? this.beforeAction(update.action, again) : again;
    const end = testsLast ? tested(updated) : updated;
    const jumps = { break: after, continue: end };
    const start = this.targets.inside(loop, jumps, () => this.before(body, end));
    return test && !testsLast ? tested(start) : start;
  }
}

/** The variables that a closure in the function reads, at times that cannot be told. */
function capturedBy(action: Action): Variable[] {
  if (action.kind === "define") return namedIn([action.definition.body]);
  if (action.kind !== "input" || !isStoredByCallback(action)) return [];
  return namedIn(targetsOf(action).filter(({ kind }) => kind === "element"));
}

/** The assignments to a function's own variables whose value nothing reads. */
export function findDeadStores({ parameters, body }: DraftFunction, never: Set<Routine>): Target[] {
  const statements = statementsIn(body);
  const locals = new Set([...parameters, ...statements.flatMap(declaredBy)]);
  for (const variable of statements.flatMap(actionsOf).flatMap(capturedBy)) locals.delete(variable);
  if (locals.size === 0) return [];
  const liveness = new Liveness(locals, never);
  liveness.before(body, NOTHING);
  return [...liveness.dead];
}
