import { append } from "@ungoto/base";
import { opposite, type SourceStatement } from "@ungoto/lower/ir";
import {
  inListingOrder,
  isBareStop,
  isReturn,
  type Block,
  type Exit,
  type Graph,
  type Item,
} from "../blocks/block.ts";
import type { Label, LoopClause, Statement, StatementOf } from "../tree.ts";
import { choose, compound, extend, nothing, simple, type Code } from "./code.ts";
import { dominatorsOf, layOut, type Layout, type LoopLayout } from "./layout.ts";
import { select } from "./select.ts";
import type { HeadTests } from "../structuring.ts";

/** A jump that needed a label. */
export interface FarJump {
  from: Block;
  to: Block;
  /** The blocks that running on, or a plain `break`, would have reached instead. */
  blockers: Block[];
  /** The headers of the loops that it stands in, innermost first. */
  loops: Block[];
  label: Label;
}

export interface Rendering {
  code: Code;
  farJumps: FarJump[];
  layout: Layout;
}

const LONGEST_IF_CHAIN = 16;

interface Frame {
  loop: LoopLayout;
  label: Label;
  /** Where `continue` goes. */
  again: Block;
  isBroken: boolean;
  outer?: Frame;
}

/** Where the code being written stands. */
interface Context {
  /** Where running off its end leads; `undefined` is the end of the function. */
  fall: Block | undefined;
  frame?: Frame;
  /** It is in a `switch` in this loop, which a plain `break` therefore does not leave. */
  switchIn?: Frame;
}

/** Writes a graph whose loops have one entry each as nested statements, with labels where needed. */
export function render(
  graph: Graph,
  headTests: HeadTests,
  dominators = dominatorsOf(graph),
): Rendering {
  const renderer = new Renderer(graph, headTests, layOut(dominators, headTests));
  const { entry } = graph;
  const context = { fall: undefined };
  const code = isBareStop(entry)
    ? renderer.jump(entry, entry, context)
    : renderer.tree(entry, context);
  return { code, farJumps: renderer.farJumps, layout: renderer.layout };
}

class Renderer {
  readonly farJumps: FarJump[] = [];
  readonly layout: Layout;
  private readonly graph: Graph;
  private readonly headTests: HeadTests;
  private readonly blockLabels = new Map<Block, Label>();

  constructor(graph: Graph, headTests: HeadTests, layout: Layout) {
    this.graph = graph;
    this.headTests = headTests;
    this.layout = layout;
  }

  /** A block and all that is nested under it. */
  tree(block: Block, context: Context): Code {
    const loop = this.layout.loops.get(block);
    if (!loop) return this.withMerges(block, context);
    return this.followedBy(loop.after, context, (inner) => this.loop(loop, inner));
  }

  jump(from: Block, to: Block, context: Context): Code {
    if (to === context.fall) return nothing();
    if (isBareStop(to)) return this.stop(to, context, from);
    const { origin } = from.exit;
    const { frame } = context;
    if (to === frame?.again) return simple({ kind: "continue", origin });
    if (to === frame?.loop.follow && context.switchIn !== frame) {
      frame.isBroken = true;
      return simple({ kind: "break", origin });
    }
    if (this.layout.isInline(to) && !this.layout.dominators.dominates(to, from)) {
      return this.tree(to, context);
    }
    return this.farJump(from, to, context);
  }

  private farJump(from: Block, to: Block, { fall, frame }: Context): Code {
    const frames: Frame[] = [];
    for (let each = frame; each; each = each.outer) frames.push(each);
    const target = frames.find(({ again, loop }) => to === again || to === loop.follow);
    const label = target?.label ?? this.blockLabels.get(to) ?? { target: to.origin };
    if (!target) this.blockLabels.set(to, label);
    else if (to !== target.again) target.isBroken = true;
    const blockers = [fall === frame?.again ? frame?.loop.closer : fall, frame?.loop.follow];
    const loops = frames.map(({ loop }) => loop.header);
    this.farJumps.push({ from, to, label, loops, blockers: blockers.filter((block) => !!block) });
    const kind = to === target?.again ? "continue" : "break";
    return simple({ kind, label, origin: from.exit.origin });
  }

  private stop(block: Block, { fall }: Context, from = block): Code {
    const { exit } = block;
    const { statement } = exit as Extract<Exit, { kind: "stop" }>;
    // One block serves every return of a kind, so it has no place of its own.
    const { origin } = isReturn(block) ? from.exit : statement;
    const isImplied = fall === undefined && this.isPlainEnd(statement);
    return isImplied ? nothing() : simple({ ...statement, origin });
  }

  private isPlainEnd(statement: Statement): boolean {
    if (this.graph.routine.kind === "main") return statement.kind === "end" && !statement.breaks;
    return statement.kind === "return" && !statement.value;
  }

  /** `first`, then each of `followers`, which all that comes before it can jump forward to. */
  private followedBy(followers: Block[], context: Context, first: (inner: Context) => Code): Code {
    const before = (index: number): Context =>
      index < followers.length ? { ...context, fall: followers[index] } : context;
    let code = first(before(0));
    followers.forEach((follower, index) => {
      const label = this.blockLabels.get(follower);
      if (label) {
        const { origin } = code.statements[0];
        code = compound({ kind: "block", label, body: code.statements, origin }, [code], true);
      }
      extend(code, this.tree(follower, before(index + 1)));
    });
    return code;
  }

  private withMerges(block: Block, context: Context): Code {
    return this.followedBy(this.layout.merges(block), context, (inner) =>
      extend(actions(block.items), this.exit(block, inner)),
    );
  }

  private loop(loop: LoopLayout, context: Context): Code {
    const { header, closer, follow } = loop;
    const label = { target: header.origin };
    const again = closer ?? header;
    const frame = { loop, label, again, isBroken: !!closer, outer: context.frame };
    const inside = { fall: again, frame };
    const jumpsBefore = this.farJumps.length;
    const head: Partial<StatementOf<"loop">> = {};
    let body: Code;
    if (closer?.exit.kind === "goto") {
      const [tester] = header.next;
      Object.assign(head, { update: clause(closer), test: conditionOf(tester) });
      body = this.followedBy(this.layout.merges(tester), inside, (inner) =>
        this.jump(tester, tester.next[0], inner),
      );
    } else {
      if (closer?.items.length) {
        const test = header.heads && this.headTests.get(header.heads);
        Object.assign(head, { update: clause(closer), test });
      } else if (closer) {
        const test =
          closer.next[0] === header ? conditionOf(closer) : opposite(conditionOf(closer));
        Object.assign(head, { test, testsLast: closer.exit.origin });
      }
      body = this.withMerges(header, inside);
    }
    if (this.farJumps.slice(jumpsBefore).some((far) => far.label === label)) head.label = label;
    const { origin, note } = header;
    const statement: Statement = { ...head, kind: "loop", body: body.statements, origin, note };
    const code = compound(statement, [body], frame.isBroken);
    return follow && frame.isBroken ? extend(code, this.jump(again, follow, context)) : code;
  }

  private exit(block: Block, context: Context): Code {
    const { exit, next } = block;
    const { origin } = exit;
    const to = (target: Block): Code => this.jump(block, target, context);
    switch (exit.kind) {
      case "goto":
        return to(next[0]);
      case "stop":
        return this.stop(block, context);
      case "branch": {
        const isInOrder = inListingOrder(next[0], next[1]) <= 0;
        const [first, second] = isInOrder ? next : [next[1], next[0]];
        const condition = isInOrder ? exit.condition : opposite(exit.condition);
        const leave = this.leaving(context, origin);
        return choose({ condition, origin, then: to(first), otherwise: to(second), leave });
      }
      case "select": {
        const rest = next[exit.cases.length] as Block | undefined;
        const values = new Map<Block, number[]>();
        exit.cases.forEach((value, at) => next[at] !== rest && append(values, next[at], value));
        const inner =
          values.size > LONGEST_IF_CHAIN ? { ...context, switchIn: context.frame } : context;
        const arm = (target: Block): Code => this.jump(block, target, inner);
        const cases = [...values].map(([target, list]) => ({ values: list, code: arm(target) }));
        return select(exit.value, cases, rest && arm(rest), origin);
      }
      case "attempt": {
        const body = actions(exit.items);
        const handler = this.jump(block, next[1], { ...context, fall: next[0] });
        const { caught } = exit;
        const parts = { body: body.statements, handler: handler.statements };
        const code = compound({ kind: "try", ...parts, caught, origin }, [body, handler], true);
        return extend(code, to(next[0]));
      }
    }
  }

  private leaving({ fall, frame }: Context, origin: SourceStatement): Statement | undefined {
    if (fall) return fall === frame?.again ? { kind: "continue", origin } : undefined;
    const { kind, result } = this.graph.routine;
    if (result !== "void") return undefined;
    return { kind: kind === "main" ? "end" : "return", origin };
  }
}

function actions(items: readonly Item[]): Code {
  const statements = items.map(({ action, origin }): Statement => ({
    kind: "act",
    action,
    origin,
  }));
  return { ...nothing(), statements, size: statements.length };
}

function conditionOf({ exit }: Block): Extract<Exit, { kind: "branch" }>["condition"] {
  return (exit as Extract<Exit, { kind: "branch" }>).condition;
}

function clause({ items: [{ action, origin }] }: Block): LoopClause {
  return { action: action as LoopClause["action"], origin };
}
