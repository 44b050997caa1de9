import { rewriteOutward, type ListRewrite, type StructuredProgram } from "../tree.ts";
import { likenessIn } from "./alike.ts";
import { shareTails } from "./common-tails.ts";
import { chooseValues } from "./conditional-values.ts";
import { narrowLabels } from "./labels.ts";
import { moveTestsToHeads, takeStartsIntoHeads } from "./loop-heads.ts";

/** A list goes through all of the rewrites before the list round it does: each opens the way for others. */
export function tidyLists(structured: StructuredProgram): void {
  const areAlike = likenessIn(structured);
  const tidy: ListRewrite = (list) => {
    if (list.every(({ kind }) => kind === "act")) return;
    narrowLabels(list);
    moveTestsToHeads(list);
    takeStartsIntoHeads(list);
    shareTails(list, areAlike);
    chooseValues(list);
  };
  for (const { body } of structured.functions) rewriteOutward(body, tidy);
}
