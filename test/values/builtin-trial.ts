// Calls a builtin's real export, and holds what it does against what is declared of it.
import { BasicError } from "../../packages/runtime/src/core/basic-error.ts";
import type { Host } from "../../packages/runtime/src/core/host.ts";
import { Halt, machine } from "../../packages/runtime/src/core/machine.ts";
import { scriptedHost } from "../../packages/runtime/src/hosts/scripted-host.ts";
import type { Range } from "../../packages/syntax/src/builtin.ts";
import type { Dialect } from "../../packages/syntax/src/dialects/dialect.ts";
import type { NumberMode } from "../../packages/syntax/src/listing.ts";
import type { Argument, Use } from "./builtin-uses.ts";
import { seeded, type Random } from "./support.ts";

type Call = (...args: unknown[]) => unknown;

const EDGES = [0, 1, -1, 2, 0.5, -0.5, 3, 255, 256, 32767, 32768, -32768, -32769, 65535, 65536];
const EXTREMES = [1e-38, -1e-38, 1e10, -1e10, 1.7e38, -1.7e38];
const TEXTS = ["", "A", "12", "1E99", "-.5", "##.#", "\xff".repeat(4), "\xff".repeat(8)];
const WARNING = /overflow|underflow|zero|tab/i;
const DATA = { 10: ["1", "2", "3", "X", "1E99", ...Array.from({ length: 500 }, (_, n) => n + 4)] };

/** What one call did. One that raises no error but prints a warning has `failed` too. */
interface Outcome {
  args: unknown[];
  value?: unknown;
  returned: boolean;
  failed: boolean;
  waited: boolean;
  printed?: boolean;
  /** What it printed was a warning, or came on the way to an error. */
  warned?: boolean;
}

/** What can be seen of the machine once the calls are made. */
type Traces = Record<"random" | "data" | "writes", unknown>;

export class Trial {
  private untouched: Traces | undefined;

  constructor(
    private readonly dialect: Dialect,
    private readonly runtime: Record<string, Call>,
    private readonly numbers: NumberMode,
  ) {}

  /** Each declaration that the runtime belies, with the first call that shows it. */
  async faultsOf(use: Use): Promise<string[]> {
    const { name, effect, fails, domain, waits, stops, range, result } = use.builtin;
    const { outcomes, traces } = await this.run(use, false);
    const belying = (claim: string, belies: (outcome: Outcome, index: number) => unknown) => {
      const found = outcomes.find(belies);
      const call = found && `${name}(${JSON.stringify(found.args, showing).slice(1, -1)})`;
      return found ? [`${claim}: ${call} gives ${JSON.stringify(found.value, showing)}`] : [];
    };
    const faults = [
      belying("fails", ({ failed }) => failed && !fails),
      belying(
        "domain",
        ({ failed, args }) => failed && domain && args.every((it, at) => liesIn(it, domain[at])),
      ),
      belying("waits", ({ waited }) => waited && !waits),
      belying("stops", ({ returned }) => returned && stops),
      belying("range", ({ returned, value }) => returned && !liesIn(value, range)),
      belying("result", ({ returned, value }) => returned && !isOfType(value, use)),
    ].flat();
    if (effect === "writes") return faults;

    this.untouched ??= (await this.run(undefined, false)).traces;
    const hasWarned = outcomes.some(({ warned }) => warned);
    for (const touched of ["random", "data", "writes"] as const) {
      const isAllowed = touched === effect || (touched === "writes" && hasWarned);
      if (!isAllowed && traces[touched] !== this.untouched[touched])
        faults.push(`effect: ${name} is also "${touched}"`);
    }
    if (effect !== "none" || result === "opaque") return faults;
    const again = (await this.run(use, true)).outcomes;
    const shown = ({ value }: Outcome) => JSON.stringify(value, showing);
    return [
      ...faults,
      ...belying("effect", (it, at) => !it.failed && shown(it) !== shown(again[at])),
    ];
  }

  /** Makes the calls on a fresh machine, or on one that has been `used` in every way. */
  private async run(use: Use | undefined, used: boolean) {
    const script = { input: ["1", "", "X"], keys: "1A\0".repeat(20), seed: used ? 7 : undefined };
    const scripted = scriptedHost(script);
    const host: Host = { ...scripted, now: () => scripted.now!() + (used ? 1e8 : 0) };
    const printed = () => scripted.output() + scripted.printed() + machine.unsent;
    const outcomes: Outcome[] = [];
    let traces!: Traces;
    const start = async () => {
      const random = seeded(1978);
      const calls = use ? this.callsOf(use, random) : [];
      if (used) this.useMachine();
      for (const args of calls) {
        const before = printed();
        const outcome = await attempt(() => this.call(use!, args), args);
        outcome.printed = printed() !== before;
        outcome.warned = outcome.printed && (!outcome.returned || WARNING.test(printed()));
        outcome.failed ||= use!.builtin.effect !== "writes" && outcome.printed;
        outcomes.push(outcome);
      }
      const { rnd, readString, csrlin, pos } = this.runtime;
      const cursor = [csrlin?.(), pos?.(0)];
      const writes = [printed(), cursor, scripted.readKey!(), scripted.readLine()].join();
      traces = {
        random: rnd?.(32767),
        data: (await attempt(() => readString?.(), [])).value,
        writes,
      };
    };
    await (this.runtime.program(start, { data: DATA, numbers: this.numbers }) as Call)(host);
    return { outcomes, traces };
  }

  private useMachine(): void {
    const { print, rnd, readString, radian, raise } = this.runtime;
    print("USED");
    for (const change of [rnd, readString, radian]) change?.(1);
    if (raise) this.runtime.trapErrors();
  }

  private call({ builtin: { name, constant } }: Use, args: unknown[]): unknown {
    const [first, second] = name.split(".");
    const globals = globalThis as unknown as Record<string, Record<string, Call>>;
    const callee = second ? globals[first][second] : this.runtime[name];
    return constant ? callee : callee(...args);
  }

  /** Each argument at each of its edges, with the others drawn at random, and then all drawn. */
  private callsOf({ builtin, takes, when }: Use, random: Random): unknown[][] {
    const choices = takes.map((kind, at) => this.choicesFor(kind, builtin.domain?.[at], random));
    const modest = () => choices.map((all) => all[random.below(Math.min(all.length, 7))]);
    const drawn = () => choices.map(random.pick);
    // Little is claimed of one that can do anything.
    const isLoose =
      builtin.effect === "writes" && builtin.fails && !builtin.domain && !builtin.range;
    const edges = choices.flatMap((all, at) => all.map((it) => modest().with(at, it)));
    const calls = isLoose
      ? Array.from({ length: 4 }, modest)
      : [...edges, ...Array.from({ length: takes.length > 1 ? 40 : 7 }, drawn)];
    return calls.filter((args) => when?.(args as number[]) ?? true);
  }

  private choicesFor(kind: Argument, domain: Range | undefined, random: Random): unknown[] {
    const { runtime, dialect } = this;
    if (typeof kind === "object") return [kind.is];
    if (kind === "string")
      return [...TEXTS, "Z".repeat(dialect.strings.limit)].filter(
        (it) => it.length <= dialect.strings.limit,
      );
    if (kind === "point") return [runtime.pixel(1, 2), runtime.pixelStep(700, -1)];
    if (kind === "array") return [runtime.numberArray(50)];
    if (kind === "error") return [new BasicError("Overflow", { fault: "overflow" })];
    const bounds = domain
      ? [domain.min, domain.max].filter((it) => Math.abs(it) < 1e38 && Math.abs(it) > 1e-38)
      : [];
    const drawn = Array.from(
      { length: 8 },
      () => (random.next() - 0.4) * 10 ** (random.below(8) - 2),
    );
    const plain = [...EDGES, ...EXTREMES, ...bounds, ...drawn];
    if (kind === "integer")
      return EDGES.filter((it) => Number.isInteger(it) && it >= -32768 && it < 32768);
    const spelt = plain.map((it) => Math.abs(it).toPrecision(7).toUpperCase());
    if (kind === "literal") return spelt;
    // Only the machine's own numbers ever reach a builtin.
    const { single, double } = dialect.numbers;
    const reader = { builtin: single.reader.builtin, takes: [] };
    const numbers = plain.map((it, at) =>
      Math.fround(it) === it && Math.abs(it) < 1e7
        ? it
        : Math.sign(it) * (this.call(reader, [spelt[at]]) as number),
    );
    if (kind === "wide") return [...numbers, runtime.divWide(1, 3), 1.7e308, -1.7e308];
    if (kind !== "double" && kind !== "widened") return numbers;
    return numbers.map((it) => this.call({ builtin: double!.fromSingle, takes: [] }, [it]));
  }
}

/** Any error but the machine's own is a fault of the runtime or of this trial, and is thrown on. */
async function attempt(call: () => unknown, args: unknown[]): Promise<Outcome> {
  let waited = false;
  try {
    const pending = call();
    waited = pending instanceof Promise;
    return { args, value: waited ? await pending : pending, returned: true, failed: false, waited };
  } catch (thrown) {
    if (!(thrown instanceof BasicError || thrown instanceof Halt)) throw thrown;
    return {
      args,
      value: thrown.message,
      returned: false,
      failed: thrown instanceof BasicError,
      waited,
    };
  }
}

function liesIn(value: unknown, range: Range | undefined): boolean {
  const size = typeof value === "string" ? value.length : value;
  if (!range || typeof size !== "number") return true;
  return size >= range.min && size <= range.max && (!range.whole || Number.isInteger(size));
}

function isOfType(value: unknown, { builtin: { result, givesWide } }: Use): boolean {
  if (result === "void") return value === undefined;
  if (result === "opaque" || result === "double") return value !== undefined;
  return typeof value === result || (givesWide === true && typeof value === "object");
}

function showing(_: string, value: unknown): unknown {
  const isOdd = typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value));
  return isOdd ? String(value) : typeof value === "string" ? value.slice(0, 20) : value;
}
