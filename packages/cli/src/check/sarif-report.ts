import type { LintDiagnostic } from "@ungoto/api/check";
import type { Related } from "@ungoto/syntax/diagnostic";
import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import manifest from "../../../../package.json" with { type: "json" };
import type { Report } from "./report.ts";

const LEVELS = { error: "error", warning: "warning", info: "note" };

function uriOf(path: string): string {
  if (isAbsolute(path)) return pathToFileURL(path).href;
  return path.split(sep).map(encodeURIComponent).join("/");
}

/** In a SARIF message, braces mark placeholders and square brackets mark links. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&") };
}

function locationOf({ place, line }: Partial<Related>, file: string): object {
  const region = place && {
    startLine: place.row,
    startColumn: place.column,
    endColumn: place.column + place.length,
  };
  return {
    physicalLocation: { artifactLocation: { uri: uriOf(place?.file ?? file) }, region },
    logicalLocations: line === undefined ? undefined : [{ name: `line ${line}` }],
  };
}

/** A fix is whole BASIC lines for a patch, not an edit of the file, so it goes in the message. */
function resultOf(diagnostic: LintDiagnostic, file: string, rules: string[]): object {
  const { rule, severity, message, related = [], fix, jump } = diagnostic;
  return {
    ruleId: rule,
    ruleIndex: rules.indexOf(rule),
    level: LEVELS[severity],
    message: messageOf(fix ? `${message} Proposed: ${fix.join("; ")}` : message),
    locations: [locationOf(diagnostic, file)],
    relatedLocations: related.map((item, id) => {
      return { id, ...locationOf(item, file), message: messageOf(item.message) };
    }),
    properties: { fix, jump },
  };
}

export function sarifReport({ checked, failed }: Report, summaries: Map<string, string>): object {
  const used = [...new Set(checked.flatMap((each) => each.diagnostics.map(({ rule }) => rule)))];
  const rules = used.map((id) => ({ id, shortDescription: messageOf(summaries.get(id) ?? id) }));
  const toolExecutionNotifications = failed.map(({ file, message }) => {
    return { level: "error", message: messageOf(message), locations: [locationOf({}, file)] };
  });
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: manifest.name, version: manifest.version, rules } },
        invocations: [{ executionSuccessful: failed.length === 0, toolExecutionNotifications }],
        columnKind: "utf16CodeUnits",
        results: checked.flatMap(({ file, diagnostics }) =>
          diagnostics.map((diagnostic) => resultOf(diagnostic, file, used)),
        ),
      },
    ],
  };
}
