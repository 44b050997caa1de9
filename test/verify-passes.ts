// Importing this makes every conversion in the process check its program after each pass.
import { watchers, type Form } from "../packages/api/src/run-passes.ts";
import { verifySteps } from "@ungoto/lower/ir";
import { verifyBlocks, verifyTree } from "@ungoto/structure/inspect";

const TANGLED_AFTER = ["simplifyBlocks", "cutBetweenTangles", "dispatchThickets"];

function brokenIn(form: Form, pass: string): string[] {
  switch (form.kind) {
    case "steps":
      return verifySteps(form.program, form.isPaired);
    case "blocks":
      return verifyBlocks(form.graph, !TANGLED_AFTER.includes(pass));
    case "tree":
      return verifyTree(form.structured, pass === "declareLocals");
  }
}

// Vitest runs this again for each file.
watchers.clear();
watchers.add((pass, form) => {
  const [first] = brokenIn(form, pass);
  if (first) throw new Error(`After ${pass}: ${first}`);
});
