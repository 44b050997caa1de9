import type { ConvertOptions, SourceFile } from "@ungoto/api";
import { explore, recordPlays } from "@ungoto/api/explore";
import { EXPLORED, RECORDINGS, type ProjectFile } from "./layout.ts";
import { recordingsReadme } from "./readme.ts";

/** The plays that `explore` finds, as recordings, and a page that says what they leave out. */
export async function exploredGames(
  { name, content }: SourceFile,
  given: ConvertOptions,
): Promise<ProjectFile[]> {
  const options = { ...given, fileName: name };
  const explored = await explore(content, options);
  const recordings = await recordPlays(content, [...explored.plays, ...explored.endless], options);
  return [
    ...recordings.map((text, index): ProjectFile => ({
      path: `${EXPLORED}${String(index + 1).padStart(2, "0")}.jsonl`,
      text,
      kind: "game",
    })),
    { path: `${RECORDINGS}/README.md`, text: recordingsReadme(explored), kind: "extra" },
  ];
}
