import { append } from "@ungoto/base";
import { opposite, type Expression, type Routine, type SourceStatement } from "@ungoto/lower/ir";
import { inListingOrder } from "../blocks/block.ts";
import type { Block, Context, ExitOf, Graph, Item, NaturalLoop } from "../blocks/graph.ts";
import type { HeadTests } from "../structuring.ts";
import type { LoopClause, Statement, StatementOf } from "../tree.ts";
import { choose, compound, extend, nothing, simple, type Code } from "./code.ts";
import { againOf, fallingTo, loopReaching, routeOf, routesOf, testerOf } from "./routes.ts";
import { select } from "./select.ts";

/** Writes a graph whose loops have one entry each as nested statements, with labels where needed. */
export function render(graph: Graph, headTests: HeadTests): Statement[] {
  routesOf(graph, headTests);
  return new Renderer(graph.routine, headTests).tree(graph.entry).statements;
}

class Renderer {
  private readonly routine: Routine;
  private readonly headTests: HeadTests;

  constructor(routine: Routine, headTests: HeadTests) {
    this.routine = routine;
    this.headTests = headTests;
  }

  /** A block and all that is nested under it. */
  tree(block: Block): Code {
    const { loop } = block;
    return loop ? this.followedBy(this.loop(loop), loop.after) : this.withMerges(block);
  }

  private withMerges(block: Block): Code {
    return this.followedBy(extend(actions(block.items), this.exit(block)), block.merges);
  }

  /** `first`, then each of `followers`, which all that comes before it can jump forward to. */
  private followedBy(first: Code, followers: readonly Block[]): Code {
    let code = first;
    for (const follower of followers) {
      const { label } = follower;
      if (label) {
        const { origin } = code.statements[0];
        code = compound({ kind: "block", label, body: code.statements, origin }, [code], true);
      }
      extend(code, this.tree(follower));
    }
    return code;
  }

  private jump(from: Block, to: Block, context = from.context): Code {
    const route = routeOf(from, to, context);
    const { origin } = from.exit;
    if (route === "fall") return nothing();
    if (route === "stop") return this.stop(to, context, from);
    if (route === "inline") return this.tree(to);
    if (route !== "far") return simple({ kind: route, origin });
    const loop = loopReaching(to, context);
    const kind = loop && to === againOf(loop) ? "continue" : "break";
    return simple({ kind, origin, label: (loop ?? to).label });
  }

  private stop(block: Block, { fall }: Context, from = block): Code {
    const { statement } = block.exit as ExitOf<"stop">;
    // One block serves every return of a kind, and every jump to an ending.
    const { origin } = statement.kind === "return" ? from.exit : statement;
    const isImplied = fall === undefined && this.isPlainEnd(statement);
    return isImplied ? nothing() : simple({ ...statement, origin });
  }

  private isPlainEnd(statement: Statement): boolean {
    if (this.routine.kind === "main") return statement.kind === "end" && !statement.breaks;
    return statement.kind === "return" && !statement.value;
  }

  private loop(loop: NaturalLoop): Code {
    const { header, closer, follow, label, isBroken } = loop;
    const tester = testerOf(loop);
    const body = tester
      ? this.followedBy(this.jump(tester, tester.next[0]), tester.merges)
      : this.withMerges(header);
    const { origin, note, heads } = header;
    const statement: StatementOf<"loop"> = {
      kind: "loop",
      body: body.statements,
      origin,
      note,
      label,
    };
    if (closer?.items.length) {
      statement.test = tester ? conditionOf(tester) : heads && this.headTests.get(heads);
      statement.update = clause(closer);
    } else if (closer) {
      const condition = conditionOf(closer);
      statement.test = closer.next[0] === header ? condition : opposite(condition);
      statement.testsLast = closer.exit.origin;
    }
    const code = compound(statement, [body], isBroken);
    return follow && isBroken ? extend(code, this.jump(againOf(loop), follow, loop.context)) : code;
  }

  private exit(block: Block): Code {
    const { exit, next, context } = block;
    const { origin } = exit;
    switch (exit.kind) {
      case "goto":
        return this.jump(block, next[0]);
      case "stop":
        return this.stop(block, context);
      case "branch": {
        const first = inListingOrder(next[0], next[1]) <= 0 ? 0 : 1;
        const condition = first === 0 ? exit.condition : opposite(exit.condition);
        const then = this.jump(block, next[first]);
        const otherwise = this.jump(block, next[1 - first]);
        return choose({ condition, origin, then, otherwise, leave: this.leaving(context, origin) });
      }
      case "select": {
        const rest = next.at(exit.cases.length);
        const lists = new Map<Block, Expression[]>();
        exit.cases.forEach((value, at) => next[at] !== rest && append(lists, next[at], value));
        const cases = [...lists].map(([arm, values]) => ({ values, code: this.jump(block, arm) }));
        return select(exit, cases, rest && this.jump(block, rest));
      }
      case "attempt": {
        const body = actions(exit.items);
        const handler = this.jump(block, next[1], fallingTo(next[0], context));
        const { caught } = exit;
        const parts = { body: body.statements, handler: handler.statements };
        const code = compound({ kind: "try", ...parts, caught, origin }, [body, handler], true);
        return extend(code, this.jump(block, next[0]));
      }
    }
  }

  private leaving({ fall, loop }: Context, origin: SourceStatement): Statement | undefined {
    if (fall) return loop && fall === againOf(loop) ? { kind: "continue", origin } : undefined;
    const { kind, result } = this.routine;
    if (result !== "void") return undefined;
    return { kind: kind === "main" ? "end" : "return", origin };
  }
}

function actions(items: readonly Item[]): Code {
  const code = nothing();
  code.statements = items.map(({ action, origin }) => ({ kind: "act", action, origin }));
  code.size = items.length;
  return code;
}

function conditionOf({ exit }: Block): Expression {
  return (exit as ExitOf<"branch">).condition;
}

function clause({ items }: Block): LoopClause {
  return { action: items[0].action as LoopClause["action"], origin: items[0].origin };
}
