import type { ConvertResult } from "@ungoto/api/convert";
import { makePlayable } from "@ungoto/api/page/make-playable";
import { pageHtml } from "@ungoto/api/page/page-html";
import { readKit, readKitFile } from "./page-kit.ts";

/** What `convert --html` writes. */
export function playablePage(title: string, result: ConvertResult): string {
  const root = new URL(".", import.meta.url);
  const runtime = readKitFile(root, `${result.dialect}.js`);
  return pageHtml(title, makePlayable(result, runtime), readKit(root));
}
