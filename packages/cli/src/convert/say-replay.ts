import type { ConvertOptions, Play, ReplayResult, SourceFile } from "@ungoto/api";
import { say } from "../messages.ts";
import { counted } from "../style.ts";

const MOST_PARTINGS = 5;
const MOST_ANSWERS = 12;

function describePlay({ input = [], keys = "", seed }: Play): string {
  const answers = input.slice(0, MOST_ANSWERS).map((answer) => JSON.stringify(answer));
  const more = input.length > MOST_ANSWERS ? ` and ${input.length - MOST_ANSWERS} more` : "";
  const parts = [
    input.length > 0 && `answers ${answers.join(" ")}${more}`,
    keys && counted(keys.length, "key"),
    seed !== undefined && `seed ${seed}`,
  ];
  return parts.filter(Boolean).join(", ") || "no input";
}

function describeReplay(file: string, { plays, agreed, partings }: ReplayResult): string {
  const all = counted(plays, "explored play");
  if (plays === 0) return `${file}: exploring found no play, so the modern code is untried.`;
  if (agreed === plays) return `${file}: the modern code and the original agree on ${all}.`;
  const rows = partings
    .slice(0, MOST_PARTINGS)
    .flatMap(({ line, text, why, rows, play }) => [
      `  They part at line ${line}: ${text}`,
      `    ${why}`,
      ...(rows ?? []).map(
        (row, side) => `    ${side === 0 ? "original" : "modern  "} | ${row ?? "(prints no more)"}`,
      ),
      `    The play: ${describePlay(play)}.`,
    ]);
  const left = partings.length - MOST_PARTINGS;
  if (left > 0) rows.push(`  They part in ${counted(left, "more place")}.`);
  const head = `${file}: the modern code and the original agree on ${agreed} of ${all}.`;
  return [head, ...rows].join("\n");
}

/** Says whether the plays that `explore` finds go the same way in modern code. */
export async function sayReplay(
  { name, content }: SourceFile,
  options: ConvertOptions,
): Promise<void> {
  const { replayModern } = await import("@ungoto/api/modern");
  say(describeReplay(name, await replayModern(content, { ...options, fileName: name })));
}
