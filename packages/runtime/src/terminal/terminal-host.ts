import type { Files, Host, Screen } from "../core/host.ts";
import { Halt } from "../core/machine.ts";
import { memoryFiles } from "../hosts/memory-files.ts";
import { stillClock } from "../hosts/still-clock.ts";
import { colourDepth } from "./colour.ts";
import { screenPainter } from "./live-screen.ts";
import { takeKeyboard, takePipe } from "./modes.ts";
import { builtin, node } from "./node.ts";
import { pipedInput } from "./piped-input.ts";
import type { InputSource } from "./relay.ts";
import { block, harmless, screenAt, sleep, STDERR, STDIN, STDOUT, writeAll } from "./streams.ts";
import { typedInput, type TypedInput } from "./typed-input.ts";

export interface TerminalOptions {
  /** By default RND is seeded afresh on a terminal, and starts as at power-on when input is piped. */
  seed?: number | "power-on";
  /** An empty disk in memory, unless given. */
  files?: Files;
}

function localTime(): number {
  return Date.now() - new Date().getTimezoneOffset() * 60_000;
}

/**
 * A host on the process's standard streams, for one run; it also works in a worker thread.
 * Piped input is a script: its lines are echoed, nothing waits and the clock stands still.
 */
export function terminalHost(options: TerminalOptions = {}): Host {
  const { isatty } = builtin("tty");
  const interactive = isatty(STDIN);
  const onTerminal = isatty(STDOUT);
  const canPaint = onTerminal && node().env.TERM !== "dumb";
  const { seed = interactive ? Math.floor(Math.random() * 2 ** 32) : "power-on" } = options;
  const piped = pipedInput(read);
  const clock = stillClock();
  let capitals = false;
  let source: InputSource | undefined;
  let isClosed = false;
  let typing: TypedInput | undefined;
  let live: { screen: Screen; paint: ReturnType<typeof screenPainter>; rows: number } | undefined;
  let inMidLine = false;
  let echoed: string[] = [];

  /** Input is left alone until it is needed, so that a pager or a background job works. */
  function startTyping(): TypedInput {
    return (typing ??= typedInput(read, () => capitals));
  }

  function read(): string | undefined {
    // A line may still be awaited when a signal has stopped the run.
    if (isClosed) throw new Halt("stopped");
    return takeInput().read();
  }

  function takeInput(): InputSource {
    return (source ??= interactive ? takeKeyboard() : takePipe());
  }

  function write(text: string): void {
    clock.noteActivity();
    if (live) return;
    writeAll(STDOUT, harmless(text));
    inMidLine = !text.endsWith("\n");
  }

  /** Shows a line only while it is being typed. The runtime then prints it for good. */
  function showTyping(typed: string | undefined): void {
    if (live) return writeAll(STDOUT, live.paint(live.screen, typed));
    const wanted = [...(typed ?? "")];
    const kept = Math.min(echoed.length, wanted.length);
    writeAll(
      onTerminal ? STDOUT : STDERR,
      "\b \b".repeat(echoed.length - kept) + wanted.slice(kept).join(""),
    );
    echoed = wanted;
  }

  return {
    seed: seed === "power-on" ? undefined : seed,
    files: options.files ?? memoryFiles(),
    now: interactive ? localTime : clock.now,
    ...(interactive && { sleep, block }),
    write,
    printer: write,
    open(machine) {
      capitals = machine.capitals;
      isClosed = false;
    },
    draw(screen) {
      if (!screen.live || !canPaint) return;
      if (!live) {
        // Keys echoed by the terminal would land on the picture.
        if (interactive) takeInput();
        const { rows, columns } = screenAt(STDOUT);
        const display = {
          rows: rows || 25,
          columns: columns || 80,
          colours: colourDepth(node().env),
        };
        live = { screen, paint: screenPainter(display), rows: display.rows };
      }
      writeAll(STDOUT, live.paint(screen));
    },
    async readLine() {
      const line = await (interactive ? startTyping() : piped).readLine(showTyping);
      return interactive && capitals ? line?.toUpperCase() : line;
    },
    readKey: () => (interactive ? startTyping() : piped).readKey(),
    heldKey: interactive ? () => startTyping().heldKey() : undefined,
    keyboard: {
      dropKeys: () => typing?.dropKeys(),
      lockCapitals: (locked) => void (capitals = locked),
    },
    close() {
      isClosed = true;
      source?.release();
      source = undefined;
      const onLastLine = live ? live.screen.rows >= live.rows : inMidLine;
      if (onTerminal && onLastLine) writeAll(STDOUT, "\n");
    },
  };
}
