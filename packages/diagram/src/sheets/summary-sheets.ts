// The two pictures whose shapes each stand for many blocks: the overview and the call graph.
import { append } from "@ungoto/flow/graph/search";
import { allRegions, linesOf, type Block, type Edge, type Model } from "../model/model.ts";
import { rangesOf, rangesText, routineTitle, spanOf } from "../text/titles.ts";
import { ascending, listed, rangeText, wrapped } from "../text/words.ts";
import type { Part } from "./parts.ts";
import { Sheet, type Arrow } from "./sheet.ts";
import type { Suspect } from "./suspects.ts";

const WIDTH = 34;
/** In an overview, what is reached from more parts than this names them, in place of arrows. */
const MOST_ARROWS_IN = 4;

/** The live edges from one group of blocks to another, by `from to kind`. */
function edgesBetween(groups: Block[][]): Map<string, Edge[]> {
  const groupOf = new Map(groups.flatMap((own, place) => own.map((block) => [block, place])));
  const bundles = new Map<string, Edge[]>();
  for (const [block, from] of groupOf) {
    for (const edge of block.out) {
      const to = groupOf.get(edge.to);
      const isCall = edge.kind === "call";
      if (!edge.live || to === undefined || (to === from && !isCall)) continue;
      append(bundles, `${from} ${to} ${isCall ? "call" : "flow"}`, edge);
    }
  }
  return bundles;
}

function sourcesOf(edges: Edge[], most: number): string {
  return listed(ascending(edges.map(({ origin }) => origin.line.number)), "and", most);
}

export function overviewSheet(
  model: Model,
  title: string,
  parts: Part[],
  suspects: Map<Edge, Suspect>,
): Sheet {
  const sheet = new Sheet(title);
  const tangles = model.routines.flatMap(({ regions }) =>
    allRegions(regions).filter((it) => it.flaw),
  );
  const tangleOf = new Map(tangles.flatMap((tangle) => tangle.blocks.map((it) => [it, tangle])));
  const bundles = [...edgesBetween(parts.map(({ blocks }) => blocks))].map(([key, edges]) => {
    const [from, to, kind] = key.split(" ");
    return { from: Number(from), to: Number(to), isCall: kind === "call", edges };
  });
  const isCrowding = ({ from, to, isCall }: (typeof bundles)[number]): boolean =>
    isCall ? from !== to : from > to;
  const crowds = new Map<number, typeof bundles>();
  for (const bundle of bundles.filter(isCrowding)) append(crowds, bundle.to, bundle);
  const named = new Set([...crowds.values()].filter((it) => it.length > MOST_ARROWS_IN).flat());

  parts.forEach(({ title: heading, blocks, lines }, place) => {
    const own = new Set(blocks.flatMap((block) => tangleOf.get(block) ?? []));
    const doubted = blocks.flatMap(({ out }) => out.filter((edge) => suspects.has(edge)));
    const dead = blocks.filter(({ kind, reachable }) => kind === "code" && !reachable);
    const arriving = (isCall: boolean): Edge[] =>
      (crowds.get(place) ?? []).flatMap((it) =>
        named.has(it) && it.isCall === isCall ? it.edges : [],
      );
    const notes = [
      ["lines", lines ? "" : rangesText(rangesOf(blocks))],
      [
        "in ill-structured",
        rangesText(
          [...own].map((tangle) => spanOf(tangle.blocks)),
          3,
        ),
      ],
      ["unreachable:", dead.length > 0 ? rangesText(rangesOf(dead), 3) : ""],
      ["suspect jump at", sourcesOf(doubted, 4)],
      ["GOSUB from", sourcesOf(arriving(true), 8)],
      ["jumps back from", sourcesOf(arriving(false), 8)],
    ].filter(([, facts]) => facts);
    sheet.add(`p${place}`, {
      kind: "part",
      heading,
      rows: notes.flatMap((note) => wrapped(note.join(" "), WIDTH, "  ")),
      lines: ascending(blocks.flatMap(linesOf)),
      mark: doubted.length > 0 ? "fault" : undefined,
      part: place,
    });
  });
  for (const bundle of bundles) {
    const { from, to, isCall, edges } = bundle;
    if (named.has(bundle) || from === to) continue;
    const rises = !isCall && to < from;
    const targets = listed(ascending(edges.map(({ line }) => line)), "and", 3);
    const label = isCall ? "" : `${rises ? "back " : ""}to ${targets}`;
    const kind = isCall ? "call" : rises ? "back" : "flow";
    sheet.join(`p${from}`, `p${to}`, { kind, label, rises });
  }
  // A part whose arrows are all named in it would float to the top.
  for (const [to, [first]] of crowds) {
    if (!named.has(first) || !first.isCall) continue;
    sheet.join(`p${first.from}`, `p${to}`, { kind: "order", label: "", rises: false });
  }
  return sheet;
}

/** Which routines call which. Only those with a block in `shown`, and their neighbours, are drawn. */
export function callsSheet(model: Model, title: string, shown: Set<Block>): Sheet {
  const sheet = new Sheet(title);
  const { routines } = model;
  const add = (place: number): string => {
    const { blocks } = routines[place];
    const ranges = rangesOf(blocks);
    const text = `line${rangeText(ranges[0] ?? spanOf(blocks)).includes("-") || ranges.length > 1 ? "s" : ""}`;
    if (sheet.has(`r${place}`)) return `r${place}`;
    return sheet.add(`r${place}`, {
      kind: "part",
      heading: routineTitle(model, routines[place]),
      rows: wrapped(`${text} ${rangesText(ranges)}`, WIDTH, "  "),
      lines: ascending(blocks.flatMap(linesOf)),
    });
  };
  const isShown = routines.map(({ blocks }) => blocks.some((block) => shown.has(block)));
  isShown.forEach((wanted, place) => wanted && add(place));
  for (const [key, edges] of edgesBetween(routines.map(({ blocks }) => blocks))) {
    const [from, to] = key.split(" ").map(Number);
    if (!isShown[from] && !isShown[to]) continue;
    const [{ kind, isJump, label }] = edges;
    const verb =
      kind === "call" ? (label === "trap" ? label : "GOSUB") : isJump ? "GOTO" : "falls in";
    const arrow: Arrow = {
      kind: kind === "call" ? "call" : "flow",
      label: wrapped(`${verb} at ${sourcesOf(edges, 4)}`, 20).join("\n"),
      rises: to === 0,
    };
    sheet.join(add(from), add(to), arrow);
  }
  return sheet;
}
