// `npm run dump -- FILE [PASS...] [--dialect NAME] [--numbers native]` prints the program after each
// of those passes, or after every one that changes it.
import { convert } from "@ungoto/api/convert";
import { watchers, type Form } from "@ungoto/api/listings";
import type { Options } from "@ungoto/api/options";
import { printSteps } from "@ungoto/lower/ir";
import { printBlocks, printTree } from "@ungoto/structure/inspect";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { dialect: { type: "string" }, numbers: { type: "string" } },
});
const [file, ...wanted] = positionals;

function print(form: Form): string {
  switch (form.kind) {
    case "steps":
      return printSteps(form.program);
    case "blocks":
      return printBlocks(form.graph);
    case "tree":
      return printTree(form.structured);
  }
}

const ran = new Set<string>();
let last = "";
watchers.add((pass, form) => {
  ran.add(pass);
  if (wanted.length > 0 && !wanted.includes(pass)) return;
  const text = print(form);
  if (text !== last || wanted.length > 0) console.log(`=== After ${pass}\n${text}\n`);
  last = text;
});
await convert(readFileSync(file), { ...(values as Options), check: false });

const unknown = wanted.find((pass) => !ran.has(pass));
if (unknown) {
  console.error(`There is no pass "${unknown}". The passes are ${[...ran].join(", ")}.`);
  process.exitCode = 2;
}
