import type { ConvertOptions, ConvertResult } from "@ungoto/api/convert";
import { describeFailure, type Failure } from "../failure.ts";
import { readFile } from "../read-file.ts";

export type Converted = { result: ConvertResult } | { failure: Failure };

export async function convertFile(path: string, options: ConvertOptions): Promise<ConvertResult> {
  const { name, content } = await readFile(path);
  const { convert } = await import("@ungoto/api/convert");
  return convert(content, { ...options, fileName: name });
}

/** One bad file must not stop the rest, so its failure is a value. */
export function tryConvertFile(path: string, options: ConvertOptions): Promise<Converted> {
  return convertFile(path, options).then(
    (result) => ({ result }),
    (error) => ({ failure: describeFailure(error) }),
  );
}
