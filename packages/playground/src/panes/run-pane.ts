import { KIT_FILES } from "@ungoto/api/page";
import { Player } from "../player/player.ts";
import { titleOf, type Work } from "../work/work.ts";
import { ask } from "../workshop/workshop.ts";
import type { Actions, Pane } from "./pane.ts";

/** A game goes on while its listing is edited; Restart takes up the changes. */
export function runPane(actions: Actions, currentWork: () => Work): Pane & { player: Player } {
  const player = new Player({
    workerUrl: `kit/${KIT_FILES.worker}`,
    name: () => titleOf(currentWork()),
    prepare: (signal) => ask("playable", [currentWork()], signal),
    onLine: actions.choose,
  });
  return { title: "Run", root: player.root, player, async load() {}, show() {} };
}
