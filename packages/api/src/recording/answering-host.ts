import type { Host } from "@ungoto/runtime/hosts";
import { fromBase64, type Answer, type Asked, type Recording } from "./events.ts";

export interface Answering {
  host: Host;
  /** The answers that have not been given yet. */
  unused(): Asked[];
}

/**
 * A host that gives the recorded answers, each kind in its own order, and takes no time. If
 * `onRunOut` returns, the program is told that there is no more.
 */
export function answeringHost(
  { header, events }: Recording,
  onRunOut: (ask: Asked["ask"]) => void,
): Answering {
  const asked = events.filter((event) => "ask" in event);
  const hasNotes = asked.some(({ ask }) => ask === "notes");
  const given = new Map<Asked, number>();
  const queues = new Map<string, Generator<Answer, undefined>>();

  function* answersTo(ask: Asked["ask"], file?: string): Generator<Answer, undefined> {
    for (const event of asked.filter((one) => one.ask === ask && one.file === file)) {
      for (let count = 1; count <= (event.times ?? 1); count++) {
        given.set(event, count);
        yield event.answer;
      }
    }
  }

  function next<Value extends Answer>(ask: Asked["ask"], file?: string): Value | undefined {
    const key = `${ask} ${file}`;
    const queue = queues.get(key) ?? answersTo(ask, file);
    queues.set(key, queue);
    const { done, value } = queue.next();
    if (done) onRunOut(ask);
    return (value ?? undefined) as Value | undefined;
  }

  function unused(): Asked[] {
    return asked.flatMap((event) => {
      const left = (event.times ?? 1) - (given.get(event) ?? 0);
      if (left === 0 || event.ask === "interrupt") return [];
      return event.times ? { ...event, times: left } : event;
    });
  }

  const host: Host = {
    seed: header.seed,
    write() {},
    readLine: () => next<string>("line"),
    readKey: () => next<string>("key"),
    // A game that never asked this has no answers for the questions that it would allow.
    mayInterrupt: () => asked.some(({ ask, answer }) => ask === "interrupt" && answer === true),
    notesWaiting: (count) => (hasNotes ? next<number>("notes") : undefined) ?? count,
    now: () => next<number>("clock") ?? 0,
    ...(header.live && { heldKey: () => next<string>("held") ?? "", sleep: async () => {} }),
    files: {
      read(file) {
        const contents = next<string>("read", file);
        return contents === undefined ? undefined : fromBase64(contents);
      },
      write() {},
      remove: () => next<boolean>("remove") ?? false,
      list: (folder) => next<string[]>("list", folder) ?? [],
    },
  };
  return { host, unused };
}
