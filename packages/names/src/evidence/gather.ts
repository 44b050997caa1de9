import type { Variable } from "@ungoto/lower/ir";
import type { Statement, StructuredProgram } from "@ungoto/structure/tree";
import type { Entry } from "../entries.ts";
import { isAuthored, wordsOf } from "../spelling.ts";
import { readQuestions, type Asked } from "./asked.ts";
import { Clues } from "./clues.ts";
import { Facts } from "./facts.ts";
import { readFlags } from "./flags.ts";
import { readFlows } from "./flows.ts";
import { readGrids } from "./grids.ts";
import { readInitials } from "./initials.ts";
import { readPrinted } from "./printed.ts";
import { readRemarks } from "./remarked.ts";
import { readRoles } from "./roles.ts";
import { Screen } from "./screen.ts";

/** All that a listing says of itself. */
export interface Evidence {
  facts: Facts;
  clues: Clues;
  asked: Map<Statement, Asked>;
  grids: Map<Variable, string[]>;
}

export function gatherEvidence(structured: StructuredProgram, variables: Entry[]): Evidence {
  const facts = new Facts(structured);
  const clues = new Clues(facts);
  for (const { thing, chosen, plain } of variables) {
    const variable = thing as Variable;
    const name = chosen?.name ?? (isAuthored(variable) ? variable.name : undefined);
    if (name === undefined || (chosen && name.startsWith(plain) && name.length <= 2)) continue;
    clues.add(variable, {
      kind: "chosen",
      words: wordsOf(name),
      why: chosen ? "your choice" : "the listing's own name",
    });
  }
  const { rows, questions } = new Screen(facts);
  const asked = readQuestions(clues, questions);
  readPrinted(clues, rows);
  readRemarks(clues, facts, variables);
  readInitials(clues, facts, variables);
  readRoles(clues, facts);
  readFlags(clues, facts, asked.values());
  const grids = readGrids(clues, facts);
  readFlows(clues, facts);
  return { facts, clues, asked, grids };
}
