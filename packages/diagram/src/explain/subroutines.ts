import { predecessorsIn } from "@ungoto/base";
import type { Variable } from "@ungoto/lower/ir";
import { sourcesOf, type Edge, type Routine } from "../model/model.ts";
import { aliasOf, rangesOf, routineTitle } from "../text/titles.ts";
import { ascending } from "../text/words.ts";
import type { Context } from "./describe-region.ts";
import type { SubroutineFacts } from "./explanation.ts";
import { changedIn, readIn } from "./usage.ts";

export function describeSubroutines({ model, stepsOf }: Context): SubroutineFacts[] {
  const [main, ...subroutines] = model.routines;
  const ownerOf = model.routineOf.get.bind(model.routineOf);
  const leaving = ({ blocks }: Routine): Edge[] =>
    blocks.flatMap(({ out }) => out.filter(({ live }) => live));
  const usersOf = predecessorsIn(subroutines, (routine) => {
    return new Set(leaving(routine).flatMap(({ to }) => ownerOf(to) ?? []));
  });

  /** For each subroutine, what it or anything that it runs touches. */
  function gathered(touchedIn: typeof readIn): (routine: Routine) => string[] {
    const sets = new Map(subroutines.map((routine) => [routine, new Set<Variable>()]));
    const pending = subroutines.flatMap((routine) => {
      const steps = routine.blocks.flatMap(({ statements }) => statements.flatMap(stepsOf));
      return steps.flatMap(touchedIn).map((variable) => ({ routine, variable }));
    });
    for (const { routine, variable } of pending) {
      const known = sets.get(routine) as Set<Variable>;
      if (known.has(variable)) continue;
      known.add(variable);
      for (const user of usersOf(routine)) pending.push({ routine: user, variable });
    }
    return (routine) => [...(sets.get(routine) ?? [])].map((it) => model.spelling.name(it)).sort();
  }

  const [reads, changes] = [gathered(readIn), gathered(changedIn)];
  const targets = (edges: Edge[]): number[] => ascending(edges.map(({ line }) => line));
  const isCall = ({ kind }: Edge): boolean => kind === "call";
  return subroutines.map((routine) => {
    const arriving = routine.blocks.flatMap((block) => block.in.filter(({ live }) => live));
    return {
      line: routine.line as number,
      title: routineTitle(model, routine),
      alias: aliasOf(model, routine),
      lines: rangesOf(routine.blocks),
      callers: sourcesOf(arriving.filter(isCall)),
      enteredFrom: sourcesOf(arriving.filter((it) => !isCall(it) && ownerOf(it.from) !== routine)),
      calls: targets(leaving(routine).filter(isCall)),
      reads: reads(routine),
      changes: changes(routine),
      escapesTo: targets(
        leaving(routine).filter((it) => ownerOf(it.to) === main && !it.to.returns),
      ),
    };
  });
}
