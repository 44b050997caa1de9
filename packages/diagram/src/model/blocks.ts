import { append } from "@ungoto/base";
import type { Values } from "@ungoto/flow/values/analyse-values";
import { callFlowOf, type Program, type SourceStatement } from "@ungoto/lower/ir";
import { addLink, linkStatements, type Link, type Linked } from "./links.ts";
import type { Block } from "./model.ts";

/** A link between statements that do something, with the line at which it first arrived. */
interface Route extends Link {
  line: number;
}

/**
 * Cuts the listing into basic blocks, and also before each of `leaders`, which are line numbers.
 * A GOSUB that comes back does not end a block.
 */
export function findBlocks(program: Program, values: Values, leaders: Set<number>): Block[] {
  const linked = linkStatements(program, values, callFlowOf(program));
  const routes = routeStatements(program, linked);
  const arrivals = new Map<Link["to"], Route[]>();
  for (const own of routes.values()) for (const route of own) append(arrivals, route.to, route);
  const [startRoute] = routes.get(undefined) as Route[];

  const marker = (kind: "start" | "stop", caption: string, first: SourceStatement): Block => {
    const reachable = kind === "start";
    return { ...emptyBlock(kind, first), caption, reachable };
  };
  const start = marker("start", "start", program.statements[0]);
  const blocks = [start];
  const blockOf = new Map<Link["to"], Block>();
  let previous: SourceStatement | undefined;
  let remarks: SourceStatement[] = [];
  for (const statement of program.statements) {
    let block = blocks[blocks.length - 1];
    if (!routes.has(statement)) {
      if (previous?.line === statement.line) block.statements.push(statement);
      else remarks.push(statement);
      continue;
    }
    const { reachable, returns, fails } = linked[statement.index];
    const kind = statement.keyword === "DATA" && !reachable ? "data" : "code";
    const onward = previous && routes.get(previous)?.filter((route) => route.kind !== "call");
    const runsOn =
      onward?.length === 1 &&
      onward[0].to === statement &&
      onward[0].label === "" &&
      previous?.keyword !== "GOTO" &&
      ![...remarks, statement].some(
        ({ line }) => line !== previous?.line && leaders.has(line.number),
      ) &&
      arrivals.get(statement)?.length === 1;
    if (!runsOn || block.kind !== kind || block.reachable !== reachable) {
      block = { ...emptyBlock(kind, statement), reachable, returns };
      blocks.push(block);
    }
    for (const each of [...remarks, statement]) block.statements.push(each);
    block.fails = onward && routes.get(statement)?.length ? undefined : fails;
    blockOf.set(statement, block);
    [previous, remarks] = [statement, []];
  }
  const last = program.statements[program.statements.length - 1];
  if (remarks.length > 0) {
    if (!previous) blocks.push(emptyBlock("data", last));
    for (const remark of remarks) blocks[blocks.length - 1].statements.push(remark);
  }

  const stops = new Map<Block, Block[]>();
  const connect = (from: Block, origin: SourceStatement, route: Route): void => {
    let to = blockOf.get(route.to);
    if (route.to === "end") {
      if (!from.reachable) return;
      if (!to) blockOf.set("end", (to = marker("stop", "end", last)));
    } else if (typeof route.to === "number") {
      to = { ...marker("stop", `no line ${route.to}`, origin), missingLine: route.to };
      append(stops, from, to);
    }
    if (!to || (to === from && to.first !== route.to) || from.kind === "data") return;
    const { kind, label, line, live } = route;
    const isJump = namedLines(origin, program, routes).includes(line);
    const edge = { from, to, kind, label, origin, line, isJump, live };
    if (to.kind === "stop") to.reachable ||= live;
    from.out.push(edge);
    to.in.push(edge);
  };
  connect(start, start.first, startRoute);
  start.out[0].isJump = false;
  for (const [origin, own] of routes) {
    if (origin) for (const route of own) connect(blockOf.get(origin) as Block, origin, route);
  }
  const end = blockOf.get("end");
  const all = blocks.flatMap((block) => [block, ...(stops.get(block) ?? [])]).concat(end ?? []);
  all.forEach((block, index) => (block.index = index));
  return all;
}

function emptyBlock(kind: Block["kind"], first: SourceStatement): Block {
  const facts = { reachable: false, returns: false };
  return { index: 0, kind, statements: [], first, ...facts, out: [], in: [] };
}

/** The lines that a statement names, itself or by the GOTO that is folded into it. */
function namedLines(
  origin: SourceStatement,
  { statements }: Program,
  routes: Map<SourceStatement | undefined, Route[]>,
): number[] {
  const named = [...origin.jumps];
  for (let at = origin.index + 1; origin.keyword === "IF"; at++) {
    if (statements[at]?.line !== origin.line) break;
    if (!routes.has(statements[at])) named.push(...statements[at].jumps);
  }
  return named.map(({ line }) => line);
}

/**
 * The routes out of each statement, and out of the start (under `undefined`). Remarks, and a GOTO
 * that is all there is after THEN or ELSE, are passed through and get none.
 */
function routeStatements(
  { statements, entry }: Program,
  linked: Linked[],
): Map<SourceStatement | undefined, Route[]> {
  const clauses = new Set<Link["to"]>();
  for (const { index, keyword, line } of statements) {
    for (const { to } of keyword === "IF" ? linked[index].links : []) {
      const isJump = typeof to === "object" && to.line === line && to.keyword === "GOTO";
      if (isJump && to.index > index && linked[to.index].links.length === 1) clauses.add(to);
    }
  }
  // Where each remark leads, worked out from the end so that a long run costs no more than a short.
  const landings = new Map<Link["to"], Link["to"]>();
  for (const statement of statements.toReversed()) {
    if (statement.remark === undefined) continue;
    const to = linked[statement.index].links[0]?.to ?? "end";
    landings.set(statement, landings.get(to) ?? to);
  }
  const routesOf = (links: Link[]): Route[] => {
    const routes: Route[] = [];
    for (const link of links) {
      const isClause = typeof link.to === "object" && clauses.has(link.to);
      const to = isClause ? linked[(link.to as SourceStatement).index].links[0].to : link.to;
      const landing = landings.get(to) ?? to;
      // A remark at the end of a line is no place that a reader would say control arrives at.
      const isMidLine = typeof to === "object" && statements[to.index - 1]?.line === to.line;
      const place = isMidLine ? landing : to;
      const arrival = place === "end" ? statements[statements.length - 1] : place;
      const line = typeof arrival === "number" ? arrival : arrival.line.number;
      addLink(routes, { ...link, to: landing, line } as Route);
    }
    return routes;
  };
  const doers = statements.filter((each) => !landings.has(each) && !clauses.has(each));
  const start: Link = { to: entry.next[0].origin, kind: "flow", label: "", live: true };
  return new Map<SourceStatement | undefined, Route[]>([
    [undefined, routesOf([start])],
    ...doers.map((each) => [each, routesOf(linked[each.index].links)] as const),
  ]);
}
