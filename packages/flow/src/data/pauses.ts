import { actionOf, expressionsOf, rewriteAction, variablesIn, type Step } from "@ungoto/lower/ir";
import type { DataState } from "./webs.ts";

/**
 * An INPUT that only waits for ENTER need not keep an old answer that nothing looks at.
 *
 *     a = await inputString("? ", a);    =>    await inputString("? ");
 */
export function forgetPauses({ webs }: DataState): void {
  for (const web of webs) {
    const isPause = ({ operation }: Step): boolean => {
      const action = actionOf(operation);
      if (action?.kind !== "input" || action.fields.length > 1) return false;
      return !expressionsOf(action).some((each) => variablesIn(each).has(web.variable));
    };
    if (web.variable.isArray || !web.reads.every(isPause)) continue;
    for (const step of web.reads) rewriteAction(step, (action) => ({ ...action, keepsOld: false }));
    web.reads = [];
    web.clears = [];
  }
}
