import { element } from "../element.ts";

export interface MenuItem {
  title: string;
  summary: string;
  act(): void;
}

export function itemButton({ title, summary, act }: MenuItem): HTMLElement {
  const text = [element("b", {}, title), element("span", {}, summary)];
  return element("button", { type: "button", class: "item", onclick: act }, text);
}

/** A button and its popover. The browser handles Escape, focus and clicks outside. */
export function menu(title: string, items: MenuItem[]): HTMLElement[] {
  const list = element("div", { class: "menu", popover: "auto" }, items.map(itemButton));
  const opener = element("button", { type: "button", class: "button opens" }, title);
  opener.popoverTargetElement = list;
  list.addEventListener("click", () => list.hidePopover());
  list.addEventListener("beforetoggle", () => {
    const { bottom, left } = opener.getBoundingClientRect();
    list.style.setProperty("--top", `${bottom}px`);
    list.style.setProperty("--left", `${left}px`);
  });
  return [opener, list];
}
