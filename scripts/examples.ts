// Writes each example's TypeScript beside it, and the diagram that the README shows.
import { convert } from "@ungoto/api/convert";
import { graph } from "@ungoto/api/graph";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

for (const fileName of readdirSync("examples").filter((name) => name.endsWith(".bas"))) {
  const { code } = await convert(readFileSync(`examples/${fileName}`), { fileName });
  writeFileSync(`examples/${fileName.replace(/bas$/, "ts")}`, code);
}

const lines = { from: 600, to: 820 };
const { text } = await graph(readFileSync("examples/maze.bas"), { fileName: "maze.bas", lines });
writeFileSync("docs/maze.svg", text);
