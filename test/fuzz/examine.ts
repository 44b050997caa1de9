import { check, convert, explain, graph, InputError, list } from "@ungoto/api/index";
import { Script } from "node:vm";
import { transform } from "sucrase";
import { bytes } from "../read/support.ts";
import type { Trial } from "./seeds.ts";

export interface Findings {
  /** Each is the error's message and where it was thrown. */
  faults: string[];
  modules: string[];
}

/** Compiles without running, which also finds a stray `await` or a name declared twice. */
function mustParse(code: string) {
  const script = transform(code, { transforms: ["typescript", "imports"] }).code;
  new Script(script.replace(/import\.meta(?![^]*import\.meta)/, "{}"));
}

function describe(error: unknown) {
  const frame = /packages[\\/].*?:\d+/.exec((error as Error).stack ?? "")?.[0];
  return `${String(error).split("\n")[0]}${frame ? ` (${frame})` : ""}`;
}

/** Puts a file through every function that does not run it. Only an InputError may be thrown. */
export async function examine({ content, dialect }: Trial): Promise<Findings> {
  const source = bytes(content);
  const faults = new Set<string>();
  const modules: string[] = [];
  const converted = async (options: Parameters<typeof convert>[1]) => {
    const { code } = await convert(source, { dialect, ...options });
    modules.push(code);
    mustParse(code);
  };
  const calls = [
    () => list(source, { dialect }),
    () => check(source, { dialect }),
    () => converted({ numbers: "exact" }),
    () => converted({ numbers: "native", lineComments: true, check: false }),
    () => explain(source, { dialect }),
    () => graph(source, { dialect, format: "dot" }),
    async () => JSON.parse((await graph(source, { dialect, format: "json" })).text),
  ];
  for (const call of calls) {
    await call().catch((error) => {
      if (!(error instanceof InputError)) faults.add(describe(error));
    });
  }
  return { faults: [...faults], modules };
}
