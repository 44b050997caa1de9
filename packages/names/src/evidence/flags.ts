// What a variable that is only ever on or off stands for.
import { partsOf, type Expression, type Variable } from "@ungoto/lower/ir";
import { isA } from "../english/lexicon.ts";
import { clausesOf, nounsAt, tokensOf } from "../english/phrases.ts";
import { wishFor } from "../english/questions.ts";
import type { Asked } from "./asked.ts";
import { quoted, type Clue, type Clues } from "./clues.ts";
import {
  lineOf,
  numberIn,
  textPrintedBy,
  variableIn,
  type Facts,
  type Site,
  type Store,
} from "./facts.ts";

function stateIn(value: Expression | undefined): boolean | undefined {
  if (value?.kind === "boolean") return value.value;
  const number = value && numberIn(value);
  return number === 0 ? false : number === 1 || number === -1 ? true : undefined;
}

/** "isDoorOpen" from "THE DOOR IS NOW OPEN". */
function stateSaid(message: string): string[] | undefined {
  for (const clause of clausesOf(tokensOf(message)).slice(0, 2)) {
    const tokens = clause.filter((word) => word !== "now" && word !== "been");
    const { words, end } = tokens[0] === "you" ? { words: [], end: 1 } : nounsAt(tokens, 0);
    const [link, state, more] = tokens.slice(end);
    const isState = isA(state, "participle", "adjective") || /^(on|off|open)$/.test(state ?? "");
    if (/^(is|are|has)$/.test(link ?? "") && isState && !more)
      return ["is", ...words.slice(-1), state];
  }
  return undefined;
}

function meaningAt(
  flag: Variable,
  site: Site,
  stores: Store[],
  facts: Facts,
  topics: Map<Variable, string[]>,
): Omit<Clue, "kind"> | undefined {
  const { list, parent, loop } = site;
  for (const statement of list.length <= 5 ? list : []) {
    const message = textPrintedBy(statement, facts.program);
    const words = stateSaid(message);
    if (words) return { words, why: `is set beside ${quoted(message)}` };
  }
  const guard = parent?.statement;
  if (guard?.kind !== "if" || list !== guard.then) return undefined;
  const [test] = partsOf([guard.condition]).filter(
    (part) => part.kind === "compare" || part.kind === "not",
  );
  if (
    test?.kind === "not"
      ? variableIn(test.operand) === flag
      : test?.kind === "compare" &&
        variableIn(test.left) === flag &&
        (test.operator === "=") !== stateIn(test.right)
  )
    return {
      words: ["is", list.some((one) => textPrintedBy(one, facts.program)) ? "shown" : "done"],
      why: "lets something be done only once",
    };
  if (test?.kind !== "compare" || test.operator !== "=") return undefined;
  const tested = partsOf([test.left]).map(variableIn).find(Boolean);
  const topic =
    tested && test.right.kind === "string" && /^y/i.test(test.right.value) && topics.get(tested);
  if (topic) return { words: wishFor(topic), why: "is set when the answer is yes" };
  const isSearch =
    loop &&
    parent?.list === (loop.statement as { body?: unknown }).body &&
    [test.left, test.right].some(({ kind }) => kind === "element") &&
    stores.some((one) => one.site.list === loop.list && stateIn(one.value) === false);
  return isSearch ? { words: ["found"], why: "is set when a search finds a match" } : undefined;
}

export function readFlags(clues: Clues, facts: Facts, asked: Iterable<Asked>): void {
  const topics = new Map<Variable, string[]>();
  for (const { kind, variable, topic } of asked)
    if (kind === "yesOrNo" && variable && topic) topics.set(variable, topic);
  for (const [flag, stores] of facts.stores) {
    if (flag.role !== "listing" || flag.isArray || stores.length > 20) continue;
    const states = stores.map(({ value }) => stateIn(value));
    if (states.includes(undefined) || !states.includes(false)) continue;
    const raised = stores.filter((_, at) => states[at]);
    for (const { site } of raised) {
      const meaning = meaningAt(flag, site, stores, facts, topics);
      if (meaning)
        clues.add(flag, {
          ...meaning,
          kind: "role",
          share: raised.length <= 2 ? 1 : 0.5,
          line: lineOf(site),
        });
    }
  }
}
