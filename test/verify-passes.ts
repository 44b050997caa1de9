// Importing this makes every conversion in the process check its program after each pass.
import { watchers, type Form } from "@ungoto/api/run-passes";
import { verifySteps } from "@ungoto/lower/ir";

function brokenIn(form: Form): string[] {
  switch (form.kind) {
    case "steps":
      return verifySteps(form.program, form.isPaired);
    default:
      return [];
  }
}

// Vitest runs this again for each file.
watchers.clear();
watchers.add((pass, form) => {
  const [first] = brokenIn(form);
  if (first) throw new Error(`After ${pass}: ${first}`);
});
