import type { EditorState, Extension, Text } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  keymap,
  showTooltip,
  ViewPlugin,
  type DecorationSet,
  type Tooltip,
  type ViewUpdate,
} from "@codemirror/view";
import type { Dialect, TokenRules } from "@ungoto/syntax/dialects/dialect";
import { element } from "../element.ts";
import { labelOf, piecesOf } from "./basic-tokens.ts";
import { ESCAPE_PICTURES } from "./escapes.ts";

/** The rows, from 1, that hold a BASIC line. Of two with one number the later counts. */
export function rowsOfLine(doc: Text, line: number): number[] {
  let rows: number[] = [];
  let [row, isInside] = [0, false];
  for (const text of doc.iterLines()) {
    row++;
    const label = labelOf(text);
    if (label === line) rows = [];
    isInside = label === undefined ? isInside && text.trim() !== "" : label === line;
    if (isInside) rows.push(row);
  }
  return rows;
}

/** The BASIC line that a position is in, where a line may wrap over several rows. */
export function lineAt(doc: Text, position: number): number | undefined {
  for (let row = doc.lineAt(position).number; row > 0 && doc.line(row).length > 0; row--) {
    const label = labelOf(doc.line(row).text);
    if (label !== undefined) return label;
  }
  return undefined;
}

function highlighting(rules: TokenRules): Extension {
  function decorate({ state, viewport }: EditorView): DecorationSet {
    const marks = [];
    for (let position = viewport.from; position <= viewport.to;) {
      const row = state.doc.lineAt(position);
      for (const { style, from, to } of piecesOf(row.text, rules)) {
        marks.push(Decoration.mark({ class: `is-${style}` }).range(row.from + from, row.from + to));
      }
      position = row.to + 1;
    }
    return Decoration.set(marks);
  }
  return ViewPlugin.define(
    (view) => ({
      marks: decorate(view),
      update(update: ViewUpdate): void {
        if (update.docChanged || update.viewportChanged) this.marks = decorate(update.view);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

function jumps(rules: TokenRules): Extension {
  function targetAt({ doc }: EditorState, position: number): number | undefined {
    const row = doc.lineAt(position);
    const column = position - row.from;
    return piecesOf(row.text, rules).find(
      ({ style, from, to }) => style === "jump" && from <= column && column <= to,
    )?.target;
  }

  function follow(view: EditorView, position: number): boolean {
    const target = targetAt(view.state, position);
    const [row] = target === undefined ? [] : rowsOfLine(view.state.doc, target);
    if (!row) return false;
    const anchor = view.state.doc.line(row).from;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    view.dispatch({ selection: { anchor }, effects, userEvent: "select" });
    view.focus();
    return true;
  }

  /** A jump under the cursor shows the line that it leads to, as a button. */
  function preview(state: EditorState): Tooltip | null {
    const { head, empty } = state.selection.main;
    const target = empty ? targetAt(state, head) : undefined;
    if (target === undefined) return null;
    const [row] = rowsOfLine(state.doc, target);
    return {
      pos: head,
      create(view) {
        if (!row) return { dom: element("div", { class: "jump" }, `There is no line ${target}.`) };
        const attributes = { type: "button", class: "jump", onclick: () => follow(view, head) };
        const text = element("code", {}, state.doc.line(row).text.trim());
        return { dom: element("button", attributes, "Go to", text, element("kbd", {}, "F12")) };
      },
    };
  }

  const followCursor = (view: EditorView): boolean => follow(view, view.state.selection.main.head);
  return [
    showTooltip.compute(["selection"], preview),
    keymap.of([{ key: "F12", run: followCursor }]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const position = view.posAtCoords(event);
        return (event.ctrlKey || event.metaKey) && position !== null && follow(view, position);
      },
    }),
  ];
}

export function basicLanguage({ name, tokens }: Dialect): Extension {
  return [highlighting(tokens), jumps(tokens), ESCAPE_PICTURES[name] ?? []];
}
