// Each fixture is a Markdown file: a listing, the TypeScript made from it, and what that prints.
// `npx vitest run test/fixtures.test.ts -u` rewrites the TypeScript. What is printed is never
// rewritten: it is what the machine prints, and is written by hand.
// A file whose name starts with "modern" is converted with that option.
import { convert, run, type Dialect } from "@ungoto/api";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const EXAMPLE = /```basic ?(\w*)\n([^]*?)```\n\n```ts\n[^]*?```\n(?:\n```text\n([^]*?)```\n)?/g;

const folder = fileURLToPath(new URL("fixtures/", import.meta.url));
const files = [
  ...readdirSync(folder).map((name) => folder + name),
  ...["reading-the-output", "modern"].map((page) =>
    fileURLToPath(new URL(`../docs/${page}.md`, import.meta.url)),
  ),
];

function withoutFrame(code: string) {
  return code.replace(/^import [^]*?;\n+/m, "").replace(/\nexport const main = [^]*/, "");
}

/** The answers are those that the transcript shows after each prompt. */
function answersIn(transcript: string) {
  return [...transcript.matchAll(/\? (.*)$/gm)].map(([, answer]) => answer);
}

test.each(files.map((file) => [file.split(/[\\/]/).at(-1), file]))("%s", async (title, file) => {
  const modern = title?.startsWith("modern");
  const text = readFileSync(file, "utf8");
  const examples = [...text.matchAll(EXAMPLE)];
  expect(examples).not.toEqual([]);
  let fresh = text;
  for (const [whole, name, listing, transcript] of examples) {
    const dialect = (name || "altair") as Dialect;
    const code = withoutFrame((await convert(listing, { dialect, modern })).code);
    fresh = fresh.replace(whole, () =>
      whole.replace(/```ts\n[^]*?```/, () => `\`\`\`ts\n${code}\`\`\``),
    );
    if (transcript === undefined) continue;
    const { output, error } = await run(listing, { dialect, modern, input: answersIn(transcript) });
    const ending = error ? `[${error.message} in ${error.line}]\n` : "";
    expect((output + ending).replace(/ +$/gm, "")).toBe(transcript);
  }
  await expect(fresh).toMatchFileSnapshot(file);
});
