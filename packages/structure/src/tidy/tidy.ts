import { rewriteOutward, type ListRewrite, type StructuredProgram } from "../tree.ts";
import { shareTails } from "./common-tails.ts";
import { chooseValues } from "./conditional-values.ts";
import { narrowLabels } from "./labels.ts";
import { moveTestsToHeads, takeStartsIntoHeads } from "./loop-heads.ts";

/** A list goes through all of these before the list round it does: each opens the way for others. */
const REWRITES: ListRewrite[] = [
  narrowLabels,
  moveTestsToHeads,
  takeStartsIntoHeads,
  shareTails,
  chooseValues,
];

export function tidyLists({ functions }: StructuredProgram): void {
  for (const { body } of functions) rewriteOutward(body, tidyList);
}

const tidyList: ListRewrite = (list) => {
  if (list.some(({ kind }) => kind !== "act")) for (const rewrite of REWRITES) rewrite(list);
};
