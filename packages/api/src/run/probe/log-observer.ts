import type { Plan } from "@ungoto/flow";
import { Halt } from "@ungoto/runtime/hosts";
import type { Observer } from "./observer.ts";
import type { Value } from "./values.ts";

/** All that a run did, in columns, since millions of objects would be slow to leave a worker. */
export interface Log {
  /** The statements that ran. A position in this list is a `moment`. */
  path: number[];
  stores: {
    moments: number[];
    variables: number[];
    subscripts: string[];
    aliases: (string | undefined)[];
    values: Value[];
  };
  output: { moments: number[]; texts: string[] };
  /** Each time the line was left, what each watch held: its values by their subscripts. */
  samples: { moment: number; values: Record<string, Value>[] }[];
  /** It was stopped at the limit. */
  isCut: boolean;
}

/** Keeps a log, and stops the run once that holds `limit` statements. */
export function logObserver(plan: Plan, limit: number): Observer<Log> {
  const log: Log = {
    path: [],
    stores: { moments: [], variables: [], subscripts: [], aliases: [], values: [] },
    output: { moments: [], texts: [] },
    samples: [],
    isCut: false,
  };
  const { path, stores, output, samples } = log;
  return {
    reach(statement) {
      log.isCut = path.length >= limit;
      if (log.isCut) throw new Halt("stopped");
      path.push(statement);
    },
    store({ variable, subscripts, alias }, value, _, statement) {
      if (statement === undefined || plan.watches.length > 0) return;
      stores.moments.push(path.length - 1);
      stores.variables.push(variable);
      stores.subscripts.push(alias ? "" : subscripts);
      stores.aliases.push(alias);
      stores.values.push(value);
    },
    write(text) {
      output.moments.push(path.length - 1);
      output.texts.push(text);
    },
    leave(memory) {
      const values = plan.watches.map(({ variables: [variable], subscripts }) =>
        subscripts
          ? { "": memory.get({ variable, subscripts: subscripts.join() }) }
          : Object.fromEntries(
              memory.cellsOf(variable).map((cell) => [cell.subscripts, memory.get(cell)]),
            ),
      );
      samples.push({ moment: path.length - 1, values });
    },
    result: () => log,
  };
}
