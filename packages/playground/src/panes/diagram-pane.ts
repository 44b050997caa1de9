import type { GraphResult } from "@ungoto/api";
import { element } from "../element.ts";
import type { Work } from "../work/work.ts";
import type { Drawing } from "../workshop/jobs.ts";
import { ask } from "../workshop/workshop.ts";
import { Counterparts, notice, type Actions, type Pane } from "./pane.ts";
import { Sheet } from "./sheet.ts";

interface Choice {
  title: string;
  drawing: Drawing;
}

const WHOLE: Choice = { title: "Whole program", drawing: {} };
const OVERVIEW: Choice = { title: "Overview", drawing: { view: "overview" } };
const CALLS: Choice = { title: "Calls", drawing: { view: "calls" } };

export class DiagramPane implements Pane {
  readonly title = "Diagram";
  readonly root: HTMLElement;
  readonly #actions: Actions;
  readonly #counterparts = new Counterparts();
  readonly #sheet = new Sheet();
  readonly #select = element("select", {
    "aria-label": "What to draw",
    onchange: () => this.#go(),
  });
  #choices: Choice[] = [];
  /** For a large program, the index among the choices of the part that holds each line. */
  #choiceOfLine = new Map<number, number>();
  #loaded: { work: Work; signal: AbortSignal } | undefined;
  #line: number | undefined;

  constructor(actions: Actions) {
    this.#actions = actions;
    const spacer = element("span", { class: "status" });
    const bar = element("div", { class: "bar" }, this.#select, spacer, this.#sheet.controls);
    this.root = element("div", {}, bar, this.#sheet.root);
  }

  /** What is being shown. */
  get drawing(): Drawing {
    return (this.#choices[this.#select.selectedIndex] ?? WHOLE).drawing;
  }

  async load(work: Work, signal: AbortSignal): Promise<void> {
    const whole = await ask("graph", [work, WHOLE.drawing], signal);
    const shown = this.#select.value;
    if (work.fileName !== this.#loaded?.work.fileName) this.#sheet.forgetPlace();
    this.#loaded = { work, signal };
    this.#choices = [];
    this.#select.replaceChildren();
    this.#choiceOfLine.clear();
    for (const choice of [WHOLE, OVERVIEW, CALLS]) this.#offer(choice);
    this.#display(whole);
    this.#select.selectedIndex = Math.max(this.#indexOf(shown), 0);
    if (this.drawing !== WHOLE.drawing) await this.#draw();
  }

  show(line: number | undefined, reveals: boolean): void {
    this.#line = line;
    const node = this.#counterparts.highlight(line);
    if (!reveals) return;
    node?.scrollIntoView({ block: "center", inline: "center" });
    const part = line === undefined ? undefined : this.#choiceOfLine.get(line);
    const isElsewhere = !node && this.drawing !== CALLS.drawing;
    if (isElsewhere && part !== undefined && part !== this.#select.selectedIndex) this.#go(part);
  }

  #indexOf(title: string): number {
    return this.#choices.findIndex((choice) => choice.title === title);
  }

  /** Gives the choice's place in the list. */
  #offer(choice: Choice): number {
    if (this.#indexOf(choice.title) < 0) {
      this.#choices.push(choice);
      this.#select.append(new Option(choice.title, choice.title));
    }
    return this.#indexOf(choice.title);
  }

  #go(choice = this.#select.selectedIndex): void {
    this.#select.selectedIndex = choice;
    this.#sheet.forgetPlace();
    void this.#draw();
  }

  async #draw(): Promise<void> {
    if (!this.#loaded) return;
    const { work, signal } = this.#loaded;
    const { drawing } = this;
    this.#sheet.root.ariaBusy = "true";
    try {
      const result = await ask("graph", [work, drawing], signal);
      if (drawing !== this.drawing) return;
      this.#display(result);
      this.#counterparts
        .highlight(this.#line)
        ?.scrollIntoView({ block: "center", inline: "center" });
    } catch (error) {
      if (signal.aborted) return;
      this.#sheet.root.replaceChildren(
        notice("This part cannot be drawn", (error as Error).message),
      );
    } finally {
      this.#sheet.root.ariaBusy = "false";
    }
  }

  #display({ text, parts }: GraphResult): void {
    const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
    const choices = parts.map(({ title, lines, routine }) =>
      this.#offer({ title, drawing: { lines, routine } }),
    );
    this.#counterparts.clear();
    for (const node of svg.querySelectorAll<SVGElement>("[data-lines]")) {
      this.#enliven(node, choices[Number(node.dataset.part)]);
    }
    this.#sheet.display(svg);
  }

  /** Makes a box a button, which chooses its first line or opens the part that it leads to. */
  #enliven(node: SVGElement, choice: number | undefined): void {
    const lines = node.dataset.lines?.match(/\d+/g)?.map(Number) ?? [];
    const isStub = node.classList.contains("stub");
    if (choice !== undefined) for (const line of lines) this.#choiceOfLine.set(line, choice);
    const act = (): void => {
      if (choice !== undefined) return this.#go(choice);
      if (lines.length === 0) return;
      this.#actions.choose(lines[0]);
      if (isStub) this.show(lines[0], true);
    };
    node.setAttribute("tabindex", "0");
    node.setAttribute("role", "button");
    node.addEventListener("click", act);
    node.addEventListener("keydown", ({ key }) => key === "Enter" && act());
    if (!isStub) this.#counterparts.add(node, (line) => lines.includes(line));
  }
}
