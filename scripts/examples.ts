// Writes each example's TypeScript beside it.
import { convert } from "@ungoto/api/convert";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

for (const fileName of readdirSync("examples").filter((name) => name.endsWith(".bas"))) {
  const { code } = await convert(readFileSync(`examples/${fileName}`), { fileName });
  writeFileSync(`examples/${fileName.replace(/bas$/, "ts")}`, code);
}
