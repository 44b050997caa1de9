import type { Explanation } from "@ungoto/api";
import { button, element, type Child } from "../element.ts";
import { ask } from "../workshop/workshop.ts";
import { Counterparts, lineButton, region, type Actions, type Pane } from "./pane.ts";

type LineRange = Explanation["regions"][0]["lines"];

/** The page would freeze while it laid out every step of a huge listing. */
const MOST_ITEMS = 3000;
const MOST_LINES = 12;

const within = ({ from, to }: LineRange, line: number): boolean => from <= line && line <= to;

function cut<Item>(items: Item[], most: number, render: (item: Item) => Child): Child[] {
  const more = items.length - most;
  const rest = more > 0 && element("span", { class: "more" }, `and ${more} more`);
  return [...items.slice(0, most).map(render), rest];
}

export function explanationPane(actions: Actions): Pane {
  const root = region("prose", "Explanation");
  const counterparts = new Counterparts();
  const steps = new Counterparts();

  const row = (label: Child, ...content: (Child | Child[])[]): HTMLElement =>
    element("div", { class: "row" }, element("div", {}, label), element("div", {}, ...content));
  const detail = (...content: (Child | Child[])[]): HTMLElement => element("p", {}, ...content);
  const lineList = (label: string, lines: number[]): Child =>
    lines.length > 0 &&
    element("span", { class: "lines" }, label, [
      ...cut(lines, MOST_LINES, (line) => lineButton(actions, line)),
    ]);
  const section = (title: string, rows: Child[]): Child =>
    rows.some(Boolean) && element("section", {}, element("h2", {}, title), rows);

  function regionRow({ lines, depth, summary, details }: Explanation["regions"][number]): Child {
    const made = row(
      lineButton(actions, lines.from, lines.to),
      summary,
      details.map((text) => detail(text)),
    );
    made.classList.add("region");
    made.style.setProperty("--depth", String(depth));
    return counterparts.add(made, (line) => within(lines, line));
  }

  function stepRow({ depth, text, lines }: Explanation["pseudocode"][0]["steps"][0]): Child {
    const made = row(lines && lineButton(actions, lines.from, lines.to), element("code", {}, text));
    made.classList.add("step");
    made.style.setProperty("--depth", String(depth));
    if (!lines) return made;
    made.lastChild?.addEventListener("click", () => actions.choose(lines.from));
    return steps.add(made, (line) => within(lines, line));
  }

  function variableRow({ name, alias, summary, set, read }: Explanation["variables"][0]): Child {
    const label = button(name, () => actions.rename(name), "line name");
    label.title = `Rename ${name}`;
    const called = alias && element("code", {}, `${alias}: `);
    return row(label, called, summary, detail(lineList("Set in", set), lineList("Read in", read)));
  }

  function subroutineRow(subroutine: Explanation["subroutines"][0]): Child {
    const { line, alias, lines, callers, reads, changes } = subroutine;
    const made = row(
      lineButton(actions, line),
      alias && element("code", {}, `${alias} `),
      lineList("Called from", callers),
      reads.length > 0 && detail(`Reads ${reads.join(", ")}.`),
      changes.length > 0 && detail(`Changes ${changes.join(", ")}.`),
    );
    return counterparts.add(made, (chosen) => lines.some((range) => within(range, chosen)));
  }

  function render({ regions, pseudocode, variables, subroutines }: Explanation): Child[] {
    const outline = cut(regions, MOST_ITEMS, regionRow).flatMap((made, index) => {
      const routine = regions[index]?.routine;
      const isNew = routine && pseudocode.length > 1 && routine !== regions[index - 1]?.routine;
      return [isNew && element("h3", {}, routine), made];
    });
    let room = MOST_ITEMS;
    const routines = pseudocode.map(({ title, steps }) => {
      const rows = room > 0 ? cut(steps, room, stepRow) : [];
      room -= steps.length;
      return section(`Steps: ${title}`, rows);
    });
    return [
      section("Outline", outline),
      ...routines,
      room < 0 && detail("The rest is too long for this page; ungoto explain prints it all."),
      section("Variables", cut(variables, MOST_ITEMS, variableRow)),
      section("Subroutines", cut(subroutines, MOST_ITEMS, subroutineRow)),
    ];
  }

  return {
    title: "Explanation",
    root,
    async load(work, signal) {
      const { explanation } = await ask("explain", [work], signal);
      counterparts.clear();
      steps.clear();
      root.replaceChildren(element("div", {}, render(explanation)));
    },
    show(line, reveals) {
      const [step, other] = [steps.highlight(line), counterparts.highlight(line)];
      if (reveals) (step ?? other)?.scrollIntoView({ block: "center" });
    },
  };
}
