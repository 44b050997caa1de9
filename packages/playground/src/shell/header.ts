import { button, element } from "../element.ts";
import { notice } from "../panes/pane.ts";
import { EXAMPLES } from "../work/examples.ts";
import { toFragment } from "../work/link.ts";
import { formatNames, titleOf, type Work } from "../work/work.ts";
import type { Drawing } from "../workshop/jobs.ts";
import { ask } from "../workshop/workshop.ts";
import { download, pickFile } from "./files.ts";
import { itemButton, menu, type MenuItem } from "./menu.ts";
import { attempt, tell } from "./toast.ts";

/** Browsers take far more, but mail and chat programs often do not. */
const LONG_LINK = 8000;

export interface Desk {
  work(): Work;
  drawing(): Drawing;
  open(work: Work): void;
  openFile(file: File): void;
}

function exampleItems({ open }: Desk): MenuItem[] {
  return EXAMPLES.map(({ title, summary, work }) => ({ title, summary, act: () => open(work) }));
}

function requireListing({ work }: Desk): Work {
  if (work().text.trim() === "") throw new Error("Paste or open a listing first.");
  return work();
}

function downloadItems(desk: Desk): MenuItem[] {
  const item = (
    title: string,
    ending: string,
    summary: string,
    make: (work: Work) => Promise<string>,
  ): MenuItem => ({
    title,
    summary,
    act: () =>
      attempt(async () => {
        const work = requireListing(desk);
        download(titleOf(work) + ending, await make(work));
      }),
  });
  return [
    item("TypeScript", ".ts", "The converted program", async (work) => {
      return (await ask("convert", [work])).code;
    }),
    item("Playable page", ".html", "One file that plays anywhere", (work) => ask("page", [work])),
    item("Diagram", ".svg", "As it is shown, in SVG", async (work) => {
      return (await ask("graph", [work, desk.drawing()])).text;
    }),
    item("Names file", ".names.json", "Your names, for --names", async ({ names }) =>
      formatNames(names),
    ),
    item("Listing", ".bas", "With your edits and fixes", async ({ text }) => text),
  ];
}

async function share(desk: Desk): Promise<void> {
  const link = new URL(await toFragment(requireListing(desk)), location.href).href;
  const caution = link.length > LONG_LINK ? " It is long, and some apps may cut it short." : "";
  try {
    await navigator.clipboard.writeText(link);
    tell(`Copied a link that holds the listing.${caution}`);
  } catch {
    // The clipboard is refused on plain HTTP, and by some settings.
    prompt(`This link holds the listing.${caution}`, link);
  }
}

export function header(desk: Desk): HTMLElement {
  return element("header", { class: "masthead" }, [
    element("h1", {}, "ungoto"),
    element("p", {}, "Old BASIC in, TypeScript out"),
    ...menu("Examples", exampleItems(desk)),
    button("Open", () => pickFile(desk.openFile)),
    button("Share", () => attempt(() => share(desk))),
    ...menu("Download", downloadItems(desk)),
  ]);
}

/** What the panes show until there is a listing. */
export function welcome(desk: Desk): HTMLElement {
  return notice(
    "Bring an old listing back to life",
    "Paste BASIC into the editor, or drop a text file or a saved program on this page. " +
      "It is converted, checked and played in your browser, and is sent nowhere.",
    element("h3", {}, "Or start from an example"),
    element("div", { class: "examples" }, exampleItems(desk).map(itemButton)),
  );
}
