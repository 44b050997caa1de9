import { Bits, CallGraph } from "@ungoto/base";
import type { Variable } from "@ungoto/lower/ir";
import { liveEdgesFrom, sourcesOf, targetsOf, type Edge, type Routine } from "../model/model.ts";
import { aliasOf, rangesOf, routineTitle } from "../text/titles.ts";
import type { Context } from "./describe-region.ts";
import type { SubroutineFacts } from "./explanation.ts";
import { changedIn, readIn } from "./usage.ts";

export function describeSubroutines({ model, stepsIn }: Context): SubroutineFacts[] {
  const [main, ...subroutines] = model.routines;
  const ownerOf = model.routineOf.get.bind(model.routineOf);
  const runs = new CallGraph(subroutines, ({ blocks }) =>
    liveEdgesFrom(blocks)
      .map(({ to }) => ownerOf(to) as Routine)
      .filter((it) => it !== main),
  );

  /** For each subroutine, what it or anything that it runs touches. */
  function gathered(touchedIn: typeof readIn): (routine: Routine) => string[] {
    const bits = new Bits<Variable>();
    const setOf = runs.gather(({ blocks }) => bits.ofAll(stepsIn(blocks).flatMap(touchedIn)));
    return (routine) =>
      bits
        .itemsIn(setOf(routine))
        .map((it) => model.spelling.name(it))
        .sort();
  }

  const [reads, changes] = [gathered(readIn), gathered(changedIn)];
  const isCall = ({ kind }: Edge): boolean => kind === "call";
  return subroutines.map((routine) => {
    const arriving = routine.blocks.flatMap((block) => block.in.filter(({ live }) => live));
    const leaving = liveEdgesFrom(routine.blocks);
    return {
      line: routine.line as number,
      title: routineTitle(model, routine),
      alias: aliasOf(model, routine),
      lines: rangesOf(routine.blocks),
      callers: sourcesOf(arriving.filter(isCall)),
      enteredFrom: sourcesOf(arriving.filter((it) => !isCall(it) && ownerOf(it.from) !== routine)),
      calls: targetsOf(leaving.filter(isCall)),
      reads: reads(routine),
      changes: changes(routine),
      escapesTo: targetsOf(leaving.filter((it) => ownerOf(it.to) === main && !it.to.returns)),
    };
  });
}
