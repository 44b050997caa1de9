import { WIDTH } from "../format/code.ts";

/** Text that stays text in any comment: it cannot end the comment, or speak to a tool. */
function harmless(text: string): string {
  return text
    .replace(/[^ -~]+/g, (run) =>
      run.replace(/[\p{Z}\t\n\r]/gu, " ").replace(/[\p{Cc}\p{Cf}\p{Co}\p{Cs}]/gu, "\ufffd"),
    )
    .replaceAll("*/", "* /")
    .replace(/(@ts|eslint|prettier)-/gi, "$1\u2011")
    .replace(/@(?=[a-z])/g, "@ ")
    .replace(/(source(?:Mapping)?URL)=/g, "$1 =")
    .trimEnd();
}

export function lineComment(text: string): string {
  return `// ${harmless(text)}`.trimEnd();
}

/** Our own prose, broken between words so that it fits at any usual indent. */
export function wrapProse(text: string): string[] {
  const rows: string[] = [];
  for (const word of text.split(" ")) {
    const last = rows.at(-1);
    if (last === undefined || last.length + word.length > WIDTH - 14) rows.push(word);
    else rows[rows.length - 1] += ` ${word}`;
  }
  return rows;
}

export function docComment(rows: string[]): string[] {
  if (rows.length === 1) return [`/** ${harmless(rows[0])} */`];
  return ["/**", ...rows.map((row) => ` * ${harmless(row)}`.trimEnd()), " */"];
}
