import { run, type Options } from "@ungoto/api";

/** Lines are apart by " | ", and numbered in tens. */
export function listingOf(lines: string) {
  return lines
    .split(" | ")
    .map((line, index) => `${(index + 1) * 10} ${line}`)
    .join("\n");
}

/** What a run shows, on one line with single blanks, and then its error. */
export async function outcomeOf(lines: string, options: Options & { input?: string[] }) {
  const { output, error } = await run(listingOf(lines), options);
  const ending = error ? ` ?${error.message} IN ${error.line}` : "";
  return (output + ending).replace(/\s+/g, " ").trim();
}
