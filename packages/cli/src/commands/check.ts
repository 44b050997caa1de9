import { printableJson } from "@ungoto/base";
import { jsonReport } from "../check/json-report.ts";
import { countOf, type Report } from "../check/report.ts";
import { sarifReport } from "../check/sarif-report.ts";
import { printFindings, printFixes, saySummary } from "../check/text-report.ts";
import { defineCommand } from "../command.ts";
import { findListings, LISTING_EXTENSIONS } from "../convert/plan-outputs.ts";
import { describeFailure, EXIT, UserError } from "../failure.ts";
import { LISTING_FLAGS, readListingFlags } from "../listing-flags.ts";
import { hasErrors, say, sayDialect } from "../messages.ts";
import { displayName, readFile } from "../read-file.ts";
import { printResult } from "../write-files.ts";

const RULE_LIST = {
  type: "string",
  repeats: true,
  coerce: (lists: string | string[]): string[] => [lists].flat().flatMap((list) => list.split(",")),
} as const;

const FLAGS = {
  format: {
    type: "string",
    choices: ["text", "json", "sarif"],
    describe: "The report's form (default: text)",
  },
  "port-to": {
    ...LISTING_FLAGS.dialect,
    describe: "Also show where it would behave differently on this machine",
  },
  info: { type: "boolean", describe: "Also show matters of style" },
  enable: { ...RULE_LIST, describe: "Show these rules' info findings too (a,b)" },
  disable: { ...RULE_LIST, describe: "Turn these rules off" },
  only: { ...RULE_LIST, describe: "Show all findings of these rules, and no others" },
  fix: {
    type: "boolean",
    conflicts: "format",
    describe: "Print the corrections as a file for --patch",
  },
  ...LISTING_FLAGS,
} as const;

export const checkCommand = defineCommand({
  name: "check",
  summary: "Find dead, impossible and mistyped branches",
  files: "many",
  flags: FLAGS,
  examples: [
    ["maze.bas", "Show the errors and warnings"],
    ["maze.bas --fix > fixes.bas", "Write the corrections as a patch"],
    ["maze.bas --port-to c64", "Show what would change on another machine"],
    ["games --format sarif", "Check a folder, for code scanning"],
  ],
  async run(paths, flags) {
    const { format = "text", info, enable = [], disable = [], only, fix } = flags;
    const { checkListing, RULE_DESCRIPTIONS } = await import("@ungoto/api/check");
    const asked = [...enable, ...(only ?? [])];
    const unknown = [...asked, ...disable].find((rule) => !RULE_DESCRIPTIONS.has(rule));
    if (unknown !== undefined) {
      throw new UserError(
        `there is no rule "${unknown}"; the rules are ${[...RULE_DESCRIPTIONS.keys()].join(", ")}`,
      );
    }
    const options = { ...(await readListingFlags(paths, flags)), only: only && asked, disable };
    const { listings, passedOver } = findListings(paths);
    if (listings.length === 0) {
      throw new UserError(`no listing (${LISTING_EXTENSIONS.join(", ")}) in ${paths.join(", ")}`);
    }
    if (fix && listings.length > 1) throw new UserError("--fix takes one listing at a time");

    const report: Report = { checked: [], failed: [] };
    for (const { input } of listings) {
      const file = displayName(input);
      try {
        const result = checkListing((await readFile(input)).content, {
          ...options,
          fileName: file,
          portTo: flags["port-to"],
        });
        const diagnostics = result.diagnostics.filter(
          ({ severity, rule }) => severity !== "info" || info || asked.includes(rule),
        );
        report.checked.push({
          ...result,
          file,
          diagnostics,
          hidden: result.diagnostics.length - diagnostics.length,
        });
      } catch (error) {
        const failure = describeFailure(error);
        report.failed.push({ ...failure, file });
        say(`ungoto: ${failure.message.includes(file) ? "" : `${file}: `}${failure.message}`);
        continue;
      }
      const checked = report.checked[report.checked.length - 1];
      sayDialect(file, checked, hasErrors(checked));
      if (format === "text") (fix ? printFixes : printFindings)(checked);
    }

    if (format !== "text") {
      const written =
        format === "json" ? jsonReport(report) : sarifReport(report, RULE_DESCRIPTIONS);
      printResult(printableJson(written));
    } else if (!fix && report.checked.length > 0) {
      saySummary(report, passedOver);
    }
    const isAtFault = countOf(report, "error") + countOf(report, "warning") > 0;
    return report.failed.reduce<number>(
      (worst, { status }) => Math.max(worst, status),
      isAtFault ? EXIT.listingAtFault : EXIT.done,
    );
  },
});
