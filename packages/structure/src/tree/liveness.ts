import type { Action, Expression, Variable } from "@ungoto/lower/ir";
import { catches, isEnding } from "./jumps.ts";
import type { Statement, StatementOf } from "./statement.ts";

/** What a pass wants to know the liveness of. `Live` may be a set, or a boolean for one variable. */
export interface Liveness<Live> {
  nothing: Live;
  atReturn: Live;
  union(first: Live, second: Live): Live;
  /** `isFinal` is false while a loop is gone through without yet knowing what its next pass reads. */
  beforeAction(action: Action, after: Live, statement: Statement, isFinal: boolean): Live;
  beforeHead(expression: Expression, after: Live, statement: Statement): Live;
  beforeDeclaration?(variable: Variable, after: Live): Live;
  /** Only what is live at the very start is wanted, for which one pass over a loop is enough. */
  wantsStartOnly?: boolean;
}

/** A statement round the point in hand, and what is live where a jump to it lands. */
interface Target<Live> {
  statement: Statement;
  break: Live;
  continue: Live;
}

/** What `body` may read before it gives it a value. Works backwards, and twice over any loop. */
export function liveBefore<Live>(body: readonly Statement[], liveness: Liveness<Live>): Live {
  return new Walk(liveness).list(body, liveness.atReturn);
}

class Walk<Live> {
  private readonly liveness: Liveness<Live>;
  private readonly targets: Target<Live>[] = [];
  /** What the handlers round this point may read. */
  private caught: Live;
  private isFinal: boolean;

  constructor(liveness: Liveness<Live>) {
    this.liveness = liveness;
    this.caught = liveness.nothing;
    this.isFinal = !liveness.wantsStartOnly;
  }

  list(body: readonly Statement[], after: Live): Live {
    const { caught, liveness } = this;
    let live = after;
    for (let at = body.length - 1; at >= 0; at--) {
      live = this.one(body[at], live);
      if (caught !== liveness.nothing) live = liveness.union(live, caught);
    }
    return live;
  }

  private one(statement: Statement, after: Live): Live {
    const { liveness, targets } = this;
    switch (statement.kind) {
      case "act":
        return liveness.beforeAction(statement.action, after, statement, this.isFinal);
      case "declare":
        return liveness.beforeDeclaration?.(statement.variable, after) ?? after;
      case "if": {
        const otherwise = this.list(statement.otherwise, after);
        const live = liveness.union(otherwise, this.list(statement.then, after));
        return liveness.beforeHead(statement.condition, live, statement);
      }
      case "switch": {
        targets.push({ statement, break: after, continue: liveness.nothing });
        let live = this.list(statement.otherwise, after);
        for (const { body } of statement.arms) live = liveness.union(live, this.list(body, after));
        targets.pop();
        return liveness.beforeHead(statement.value, live, statement);
      }
      case "loop":
        return this.loop(statement, after);
      case "block":
        return this.inside(statement, after, after);
      case "try": {
        const outer = this.caught;
        const handled = this.list(statement.handler, after);
        this.caught = liveness.beforeHead(statement.caught, handled, statement);
        const live = this.list(statement.body, liveness.union(after, this.caught));
        this.caught = outer;
        return live;
      }
      case "break":
      case "continue": {
        const target = targets.findLast((each) => catches(each.statement, statement));
        return target ? target[statement.kind] : liveness.nothing;
      }
      case "return": {
        const { value } = statement;
        const atEnd = isEnding(statement) ? liveness.nothing : liveness.atReturn;
        return value ? liveness.beforeHead(value, atEnd, statement) : atEnd;
      }
      default:
        return liveness.nothing;
    }
  }

  private inside(statement: StatementOf<"loop" | "block">, atEnd: Live, after: Live): Live {
    this.targets.push({ statement, break: after, continue: atEnd });
    const live = this.list(statement.body, atEnd);
    this.targets.pop();
    return live;
  }

  private loop(loop: StatementOf<"loop">, after: Live): Live {
    const { liveness, isFinal } = this;
    this.isFinal = false;
    let live = this.pass(loop, liveness.nothing, after);
    this.isFinal = isFinal;
    if (isFinal) live = this.pass(loop, live, after);
    return loop.init ? liveness.beforeAction(loop.init.action, live, loop, isFinal) : live;
  }

  private pass(loop: StatementOf<"loop">, again: Live, after: Live): Live {
    const { update, testsLast } = loop;
    let live = update
      ? this.liveness.beforeAction(update.action, again, loop, this.isFinal)
      : again;
    if (testsLast) live = this.test(loop, live, after);
    live = this.inside(loop, live, after);
    return testsLast ? live : this.test(loop, live, after);
  }

  private test(loop: StatementOf<"loop">, atBody: Live, after: Live): Live {
    const { liveness } = this;
    return loop.test ? liveness.beforeHead(loop.test, liveness.union(atBody, after), loop) : atBody;
  }
}
