import type { FarJump, Rendering } from "../render/render.ts";
import type { Repair } from "./cost.ts";
import { enclosing } from "./enclosing.ts";
import { selecting } from "./selecting.ts";
import { ending, sharing, skipping } from "./sharing.ts";

/** The repairs worth trying for one labelled jump, cheapest first. */
export function repairsFor(jump: FarJump, rendering: Rendering): Repair[] {
  const { layout, farJumps } = rendering;
  const { to, blockers } = jump;
  const farSources = farJumps.filter((far) => far.to === to).map(({ from }) => from);
  const repairs = [
    ...sharing(to, layout, farSources),
    ...[...new Set([to, ...blockers])].flatMap((block) => sharing(block, layout)),
    ...skipping(to, layout, farSources),
    ...ending(jump, layout),
    ...enclosing(jump, layout, farSources),
    ...selecting(jump, rendering),
  ];
  return repairs.sort((first, second) => first.cost - second.cost);
}
