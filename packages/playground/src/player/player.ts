import type { Playable } from "@ungoto/api/page";
import { button, element } from "../element.ts";
import { accountParts } from "./account-parts.ts";
import { keyField, touchKeys } from "./key-field.ts";
import type { Ending, FromProgram, ToProgram } from "./protocol.ts";
import { Monitor } from "./screen/monitor.ts";
import { Paper } from "./screen/paper.ts";
import { Speaker } from "./speaker.ts";
import { StoredDisk } from "./stored-disk.ts";

const BELL = { hertz: 880, milliseconds: 120 };
const NOT_STORED = "The browser cannot store this program's files, so a reload will lose them.";
const FAULTS = { error: "BASIC error", crash: "The program failed" };

export interface PlayerOptions {
  workerUrl: string;
  /** What the program's files are stored under. */
  name(): string;
  /** Gives the program to play. It may take a while, or fail. Stop aborts the signal. */
  prepare(signal: AbortSignal): Promise<Playable>;
  /** If given, the BASIC line of an error is a button that calls this. */
  onLine?(line: number): void;
}

/** A machine's screen, keyboard and speaker, with the buttons that start and stop a program. */
export class Player {
  readonly root: HTMLElement;
  readonly #options: PlayerOptions;
  readonly #speaker = new Speaker();
  readonly #field = keyField((message) => this.#send(message));
  readonly #display = element("div", { class: "display" });
  readonly #status = element("span", { class: "status", role: "status" });
  readonly #account = element("div", { class: "account", "aria-live": "polite" });
  readonly #runButton = button("Run", () => void this.start(), "primary");
  readonly #stopButton = button("Stop", () => this.stop());
  readonly #transcriptButton = this.#toggle("Transcript", false, () => this.#showDisplay());
  readonly #eraseButton = button("Erase files", () => this.#eraseFiles());
  readonly #disks = new Map<string, StoredDisk>();
  #disk: StoredDisk | undefined;
  #worker: Worker | undefined;
  #preparation = new AbortController();
  #paper = new Paper();
  #monitor: Monitor | undefined;
  #dialect = "";
  #typed: string | undefined;
  #isPaintDue = false;

  constructor(options: PlayerOptions) {
    this.#options = options;
    const sound = this.#toggle("Sound", true, (isOn) => {
      this.#speaker.isOn = isOn;
      this.#speaker.silence();
    });
    const controls = [this.#runButton, this.#stopButton, this.#status];
    const stage = element("div", { class: "stage" }, this.#display, this.#field);
    this.root = element(
      "div",
      { class: "player" },
      element("div", { class: "bar" }, controls, this.#eraseButton, this.#transcriptButton, sound),
      this.#account,
      stage,
      touchKeys((message) => this.#send(message)),
    );
    stage.addEventListener("click", () => {
      if (getSelection()?.isCollapsed !== false) this.#field.focus();
    });
    new ResizeObserver(() => this.#requestPaint()).observe(stage);
    this.reset();
  }

  /** Stops the program and blanks the screen. */
  reset(): void {
    this.stop();
    this.#paper = new Paper();
    this.#monitor = undefined;
    this.#showDisplay();
    this.#account.replaceChildren();
    this.#setState("idle", "Ready");
  }

  async start(): Promise<void> {
    this.reset();
    const worker = (this.#worker = new Worker(this.#options.workerUrl));
    const fail = (message: string): void => {
      if (this.#worker === worker) this.#finish({ end: "crash", message });
    };
    worker.onerror = ({ message }) => fail(message || "its worker could not be started");
    worker.onmessage = ({ data }) => {
      if (this.#worker === worker) this.#receive(data);
    };
    this.#disk = this.#diskOf(this.#options.name());
    this.#setState("running", "Starting…");
    this.#field.focus();
    try {
      this.#preparation = new AbortController();
      const playable = await this.#options.prepare(this.#preparation.signal);
      const seed = Math.floor(Math.random() * 2 ** 32);
      const files = this.#disk.read();
      if (this.#worker === worker) this.#send({ kind: "start", playable, seed, files });
    } catch (error) {
      fail((error as Error).message);
    }
  }

  stop(): void {
    this.#speaker.silence();
    if (this.#worker) this.#finish({ end: "stopped" });
  }

  #diskOf(name: string): StoredDisk {
    const complain = (): void => {
      if (this.#account.textContent?.includes(NOT_STORED)) return;
      this.#account.append(element("p", {}, NOT_STORED));
    };
    const disk = this.#disks.get(name) ?? new StoredDisk(name, complain);
    this.#disks.set(name, disk);
    return disk;
  }

  #eraseFiles(): void {
    const names = this.#disk?.read().map(([name]) => name) ?? [];
    if (!confirm(`Erase the files that this program has saved?\n${names.join(", ")}`)) return;
    this.#disk?.erase();
    this.#eraseButton.hidden = true;
    this.#runButton.focus();
  }

  #toggle(label: string, isOn: boolean, onChange: (isOn: boolean) => void): HTMLButtonElement {
    const made = button(label, () => {
      made.ariaPressed = String((isOn = !isOn));
      onChange(isOn);
    });
    made.ariaPressed = String(isOn);
    return made;
  }

  #send(message: ToProgram): void {
    this.#worker?.postMessage(message);
  }

  #receive(message: FromProgram): void {
    switch (message.kind) {
      case "open":
        this.#dialect = message.dialect;
        return this.#setState("running", "Running");
      case "sound":
        return this.#speaker.play(message.hertz, message.milliseconds);
      case "file":
        return this.#disk?.apply(message.change);
      case "ended":
        return this.#finish(message.ending);
      case "write":
        this.#paper.write(message.text);
        if (!this.#monitor && message.text.includes("\x07")) {
          this.#speaker.play(BELL.hertz, BELL.milliseconds);
        }
        break;
      case "frame":
        if (!this.#monitor) {
          this.#monitor = new Monitor(this.#dialect);
          this.#showDisplay();
        }
        this.#monitor.apply(message.frame);
        break;
      case "typing":
        this.#typed = message.typed;
        this.#setState("running", message.typed === undefined ? "Running" : "Waiting for input");
    }
    this.#requestPaint();
  }

  #finish(ending: Ending): void {
    this.#preparation.abort();
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#disk?.save();
    this.#typed = undefined;
    this.#requestPaint();
    if (document.activeElement === this.#stopButton) this.#runButton.focus();
    if (ending.end !== "error" && ending.end !== "crash") {
      const plainly = ending.end === "end" ? "Finished" : "Stopped";
      return this.#setState("over", ending.message ?? plainly);
    }
    const { end, unsupported, where, message } = ending;
    const { onLine } = this.#options;
    const [, unit, line] = /^(line |row )(\d+)$/.exec(where ?? "") ?? [];
    const place = line && onLine ? button(line, () => onLine(Number(line)), "line") : undefined;
    this.#setState(
      "failed",
      `${unsupported ? "Stopped" : FAULTS[end]}${where ? ` in ${place ? unit : where}` : ""}`,
    );
    this.#status.append(place ?? "", `: ${message}`);
    this.#account.prepend(...accountParts(ending));
  }

  #setState(state: "idle" | "running" | "over" | "failed", status: string): void {
    this.root.dataset.state = state;
    this.#runButton.textContent = state === "running" ? "Restart" : "Run";
    this.#stopButton.disabled = state !== "running";
    this.#eraseButton.hidden = state === "running" || !this.#disk?.read().length;
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }

  #shown(): Monitor | Paper {
    return (this.#transcriptButton.ariaPressed === "false" && this.#monitor) || this.#paper;
  }

  #showDisplay(): void {
    this.#transcriptButton.hidden = !this.#monitor;
    this.#display.replaceChildren(this.#shown().root);
    this.#requestPaint();
  }

  #requestPaint(): void {
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    requestAnimationFrame(() => {
      this.#isPaintDue = false;
      this.#shown().paint(this.#typed);
    });
  }
}
