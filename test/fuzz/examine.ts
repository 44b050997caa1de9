import { check, convert, explain, graph, InputError, list, run } from "@ungoto/api";
import { Script } from "node:vm";
import { transform } from "sucrase";
import { bytes } from "../read/support.ts";
import type { Trial } from "./seeds.ts";

export interface Findings {
  /** Each is the error's message and where it was thrown. */
  faults: string[];
  modules: string[];
}

/** Many a damaged listing loops for ever, which is no fault. */
const RUN_MS = 250;

/** Compiles without running, which also finds a stray `await` or a name declared twice. */
function mustParse(code: string) {
  const script = transform(code, { transforms: ["typescript", "imports"] }).code;
  new Script(script.replace(/import\.meta(?![^]*import\.meta)/, "{}"));
}

export function describe(error: unknown) {
  const frame = /^ +at (?:async )?([\w.]+) /m.exec((error as Error).stack ?? "")?.[1];
  return `${String(error).split("\n")[0]}${frame ? ` (${frame})` : ""}`;
}

/**
 * Puts a file through the library's functions, where only an InputError may be thrown. A trial that
 * has a `turn` gets one conversion and one other function.
 */
export async function examine({ content, dialect, turn }: Trial): Promise<Findings> {
  const source = bytes(content);
  const faults = new Set<string>();
  const modules: string[] = [];
  const converted = async (options: Parameters<typeof convert>[1]) => {
    const { code } = await convert(source, { dialect, ...options });
    modules.push(code);
    mustParse(code);
  };
  const played = async (options: Parameters<typeof run>[1]) => {
    const signal = AbortSignal.timeout(RUN_MS);
    const script = { input: ["1", "A", "2,3", "", "0"], keys: "Y1\r" };
    await run(source, { dialect, signal, ...script, ...options }).catch((error) => {
      if (error !== signal.reason) throw error;
    });
  };
  const conversions = [
    () => converted({ numbers: "exact" }),
    () => converted({ numbers: "native", lineComments: true, check: false }),
    // Only a long run has the time for a third.
    ...(turn === undefined ? [] : [() => converted({ modern: true, check: false })]),
  ];
  const others = [
    () => list(source, { dialect }),
    () => check(source, { dialect, portTo: dialect === "c64" ? "gwbasic" : "c64" }),
    () => explain(source, { dialect }),
    () => graph(source, { dialect, format: "dot" }),
    async () => JSON.parse((await graph(source, { dialect, format: "json" })).text),
    () => played({}),
    () => played({ numbers: "native", trace: "all" }),
  ];
  const calls = [conversions, others].flatMap((all) =>
    turn === undefined ? all : all[turn % all.length],
  );
  for (const call of calls) {
    await call().catch((error) => {
      if (!(error instanceof InputError)) faults.add(describe(error));
    });
  }
  return { faults: [...faults], modules };
}
