import { fromBase64, toBase64 } from "@ungoto/api/run";
import { MAX_FILE_BYTES } from "@ungoto/syntax/read";
import { formatWork, parseWork, type Work } from "./work.ts";

/** A fragment is never sent to a server. */
const PREFIX = "#listing=";

/** A short link could otherwise unpack to gigabytes. */
const MOST_BYTES = MAX_FILE_BYTES * 2;

export function carriesWork(fragment: string): boolean {
  return fragment.startsWith(PREFIX);
}

export async function toFragment(work: Work): Promise<string> {
  const packed = new Blob([formatWork(work)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const base64 = toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws an error whose message follows "it". */
export async function fromFragment(fragment: string): Promise<Work> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      if (size > MOST_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  let stored: string;
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = new Blob([fromBase64(base64)]).stream();
    const unpacked = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    stored = await new Response(unpacked).text();
  } catch (cause) {
    throw new Error(size > MOST_BYTES ? "is too large" : "is cut short or damaged", { cause });
  }
  return parseWork(stored);
}
