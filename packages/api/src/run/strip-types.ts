import { transform, type Options } from "sucrase";

const STRIP_ONLY: Options = { transforms: ["typescript"], disableESTransforms: true };

/** Rows stay where they were. Columns do not; `mapOfStripping` follows them. */
export function stripTypes(code: string): string {
  return transform(code, STRIP_ONLY).code;
}

/** Made apart from the code, since only a run that fails needs it. */
export function mapOfStripping(code: string): string {
  const { sourceMap } = transform(code, {
    ...STRIP_ONLY,
    filePath: "program.ts",
    sourceMapOptions: { compiledFilename: "program.js" },
  });
  return JSON.stringify(sourceMap);
}
