// Writes the rule reference from the rules' own files.
import { ruleReference } from "@ungoto/lint/reference";
import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";

const filepath = "docs/rules.md";
writeFileSync(
  filepath,
  await format(ruleReference(), { ...(await resolveConfig(filepath)), filepath }),
);
