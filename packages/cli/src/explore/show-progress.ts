import type { ExploreProgress } from "@ungoto/api/explore";
import { showStatus } from "../messages.ts";
import { counted } from "../style.ts";

/** Does work that explores, and shows on a terminal how far it has got. */
export async function withProgress<Result>(
  work: (onProgress: (progress: ExploreProgress) => void) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(({ steps, budget, reached, reachable, crashes }) => {
      const spent = Math.floor((100 * steps) / budget);
      const found = `${reached} of ${counted(reachable, "statement")}`;
      showStatus(`Exploring, ${spent}%: ${found}${crashes > 0 ? `, ${crashes} failing` : ""}`);
    });
  } finally {
    showStatus();
  }
}
