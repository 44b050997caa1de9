import { element } from "../element.ts";
import type { Pane } from "../panes/pane.ts";

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** The strip of tabs. On a narrow page the listing has one too, which stands for no pane. */
export class Tabs {
  readonly root = element("div", { class: "tabs", role: "tablist" });
  readonly #tabs = new Map<Pane | undefined, HTMLElement>();

  constructor(panes: Pane[], onSelect: (pane: Pane | undefined) => void) {
    for (const pane of [undefined, ...panes]) {
      const attributes = { type: "button", role: "tab", onclick: () => onSelect(pane) };
      this.#tabs.set(pane, element("button", attributes, pane?.title ?? "Listing"));
    }
    this.root.append(...this.#tabs.values());
    this.root.addEventListener("keydown", ({ key, target }) => {
      const step = STEPS[key];
      if (!step) return;
      const shown = [...this.#tabs.values()].filter((tab) => tab.offsetParent);
      const next = shown.at((shown.indexOf(target as HTMLElement) + step) % shown.length);
      next?.focus();
      next?.click();
    });
  }

  select(selected: Pane | undefined): void {
    for (const [pane, tab] of this.#tabs) {
      tab.ariaSelected = String(pane === selected);
      tab.tabIndex = pane === selected ? 0 : -1;
    }
  }

  setCount(pane: Pane, count: number): void {
    const badge = count > 0 ? element("span", { class: "badge" }, String(count)) : "";
    this.#tabs.get(pane)?.replaceChildren(pane.title, badge);
  }
}
