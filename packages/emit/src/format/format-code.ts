export const WIDTH = 100;

/** Prettier's time and memory grow faster than its input, so it gets this much at a go. */
const BATCH_LENGTH = 50_000;

function batchesOf(sections: string[]): string[] {
  const batches = [""];
  for (const section of sections) {
    if (batches[batches.length - 1].length > BATCH_LENGTH) batches.push("");
    batches[batches.length - 1] += `${section}\n\n`;
  }
  return batches;
}

/** Formats whole top-level declarations, and leaves a blank line between them. */
export async function formatCode(sections: string[]): Promise<string> {
  const [{ format }, babel, estree] = await Promise.all([
    import("prettier/standalone"),
    import("prettier/plugins/babel"),
    import("prettier/plugins/estree"),
  ]);
  const options = { parser: "babel-ts", plugins: [babel, estree], printWidth: WIDTH };
  const formatted: string[] = [];
  for (const batch of batchesOf(sections)) {
    try {
      formatted.push(await format(batch, options));
    } catch (error) {
      // Nesting too deep for Prettier's stack: the code is valid and indented as it stands.
      if (!(error instanceof RangeError)) throw error;
      formatted.push(`${batch.trimEnd()}\n`);
    }
  }
  return formatted.join("\n");
}
