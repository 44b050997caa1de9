import { isStackOverflow } from "@ungoto/base";

export const WIDTH = 100;

/** Prettier's time and memory grow faster than its input, so it gets this much at a go. */
const BATCH_LENGTH = 50_000;
/** One function this long, such as a vast tangle, is left as it was written: valid and indented. */
const LONGEST_BATCH = 1_000_000;

function batchesOf(sections: string[]): string[] {
  const batches = [""];
  for (const section of sections) {
    const { length } = batches[batches.length - 1];
    if (length > 0 && Math.max(length, section.length) > BATCH_LENGTH) batches.push("");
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
    const asWritten = `${batch.trimEnd()}\n`;
    try {
      formatted.push(batch.length > LONGEST_BATCH ? asWritten : await format(batch, options));
    } catch (error) {
      // Nesting too deep for Prettier's stack.
      if (!isStackOverflow(error)) throw error;
      formatted.push(asWritten);
    }
  }
  return formatted.join("\n");
}
