import { append } from "@ungoto/base";
import type { Followed } from "@ungoto/flow";
import type { Program, SourceStatement } from "@ungoto/lower/ir";
import { addLink, linkStatements, type Link, type Linked } from "./links.ts";
import type { Block } from "./model.ts";

/** A link between statements that do something. */
type Route = Required<Link>;

/** By statement index. Remarks, and a GOTO that is all there is after THEN or ELSE, have none. */
type Routes = (Route[] | undefined)[];

/**
 * Cuts the listing into basic blocks, and also before each of `leaders`, which are line numbers.
 * A GOSUB that comes back does not end a block.
 */
export function findBlocks(followed: Followed, leaders: Set<number>): Block[] {
  const { statements } = followed.program;
  const linked = linkStatements(followed);
  const { startRoute, routes } = routeStatements(followed.program, linked);
  const arrivals = new Int32Array(statements.length);
  const count = ({ to }: Route): void => void (typeof to === "object" && arrivals[to.index]++);
  count(startRoute);
  for (const own of routes) own?.forEach(count);

  const start = newBlock("start", statements[0], true, "start");
  const blocks = [start];
  const blockOf = new Array<Block>(statements.length);
  let block = start;
  let previous: SourceStatement | undefined;
  const remarks: SourceStatement[] = [];
  const isLeader = ({ line }: SourceStatement): boolean =>
    line !== previous?.line && leaders.has(line.number);
  for (const statement of statements) {
    const own = routes[statement.index];
    if (!own) {
      (previous?.line === statement.line ? block.statements : remarks).push(statement);
      continue;
    }
    const { reachable, returns, fails } = linked[statement.index];
    const kind = statement.keyword === "DATA" && !reachable ? "data" : "code";
    const onward = previous && routes[previous.index]?.filter((route) => route.kind !== "call");
    const runsOn =
      onward?.length === 1 &&
      onward[0].to === statement &&
      onward[0].label === "" &&
      previous?.keyword !== "GOTO" &&
      arrivals[statement.index] === 1 &&
      !isLeader(statement) &&
      !remarks.some(isLeader);
    if (!runsOn || block.kind !== kind || block.reachable !== reachable) {
      blocks.push((block = newBlock(kind, statement, reachable)));
      block.returns = returns;
    }
    for (const remark of remarks) block.statements.push(remark);
    block.statements.push(statement);
    block.fails = previous && own.length > 0 ? undefined : fails;
    blockOf[statement.index] = block;
    previous = statement;
    remarks.length = 0;
  }
  const last = statements[statements.length - 1];
  if (remarks.length > 0 && !previous) blocks.push((block = newBlock("data", last, false)));
  for (const remark of remarks) block.statements.push(remark);

  const stops = new Map<Block, Block[]>();
  let end: Block | undefined;
  const connect = (from: Block, origin: SourceStatement, route: Route): void => {
    let to: Block | undefined;
    if (route.to === "end") {
      if (from.reachable) to = end ??= newBlock("stop", last, false, "end");
    } else if (typeof route.to === "number") {
      to = newBlock("stop", origin, false, `no line ${route.to}`);
      to.missingLine = route.to;
      append(stops, from, to);
    } else to = blockOf[route.to.index];
    if (!to || (to === from && to.first !== route.to) || from.kind === "data") return;
    const { kind, label, line, live } = route;
    const isJump = from !== start && namesLine(origin, line, statements, routes);
    const edge = { from, to, kind, label, origin, line, isJump, live };
    if (to.kind === "stop") to.reachable ||= live;
    from.out.push(edge);
    to.in.push(edge);
  };
  connect(start, start.first, startRoute);
  for (const origin of statements) {
    for (const route of routes[origin.index] ?? []) connect(blockOf[origin.index], origin, route);
  }
  const all = stops.size > 0 ? blocks.flatMap((it) => [it, ...(stops.get(it) ?? [])]) : blocks;
  if (end) all.push(end);
  all.forEach((each, index) => (each.index = index));
  return all;
}

function newBlock(
  kind: Block["kind"],
  first: SourceStatement,
  reachable: boolean,
  caption?: string,
): Block {
  return {
    index: 0,
    kind,
    statements: [],
    first,
    caption,
    missingLine: undefined,
    reachable,
    returns: false,
    fails: undefined,
    out: [],
    in: [],
  };
}

/** Whether a statement names the line, itself or by the GOTO that is folded into it. */
function namesLine(
  origin: SourceStatement,
  line: number,
  statements: SourceStatement[],
  routes: Routes,
): boolean {
  const names = ({ jumps }: SourceStatement): boolean => jumps.some((jump) => jump.line === line);
  for (let at = origin.index + 1; origin.keyword === "IF"; at++) {
    if (statements[at]?.line !== origin.line) break;
    if (!routes[at] && names(statements[at])) return true;
  }
  return names(origin);
}

function routeStatements(
  { statements, entry }: Program,
  linked: Linked[],
): { startRoute: Route; routes: Routes } {
  // Where each remark leads, worked out from the end so that a long run costs no more than a short.
  const landings = new Array<Link["to"] | undefined>(statements.length).fill(undefined);
  const landingOf = (to: Link["to"]): Link["to"] =>
    typeof to === "object" ? (landings[to.index] ?? to) : to;
  const isClause = new Uint8Array(statements.length);
  for (let index = statements.length - 1; index >= 0; index--) {
    const { keyword, line, remark } = statements[index];
    const { links } = linked[index];
    if (remark !== undefined) landings[index] = landingOf(links[0]?.to ?? "end");
    if (keyword !== "IF") continue;
    for (const { to } of links) {
      const isJump = typeof to === "object" && to.line === line && to.keyword === "GOTO";
      if (isJump && to.index > index && linked[to.index].links.length === 1) isClause[to.index] = 1;
    }
  }
  const routesOf = (links: Link[]): Route[] => {
    const routes: Route[] = [];
    for (const { to: next, kind, label, live } of links) {
      const to =
        typeof next === "object" && isClause[next.index] ? linked[next.index].links[0].to : next;
      // A remark at the end of a line is no place that a reader would say control arrives at.
      const isMidLine = typeof to === "object" && statements[to.index - 1]?.line === to.line;
      const place = isMidLine ? landingOf(to) : to;
      const arrival = place === "end" ? statements[statements.length - 1] : place;
      const line = typeof arrival === "number" ? arrival : arrival.line.number;
      addLink(routes, { to: landingOf(to), kind, label, live, line });
    }
    return routes;
  };
  return {
    startRoute: routesOf([{ to: entry.next[0].origin, kind: "flow", label: "", live: true }])[0],
    routes: linked.map(({ links }, index) =>
      landings[index] === undefined && !isClause[index] ? routesOf(links) : undefined,
    ),
  };
}
