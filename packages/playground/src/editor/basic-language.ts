import type { EditorState, Extension } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  showTooltip,
  ViewPlugin,
  type DecorationSet,
  type Tooltip,
  type ViewUpdate,
} from "@codemirror/view";
import type { Dialect } from "@ungoto/syntax/dialects";
import { element } from "../element.ts";
import { piecesOf, type Piece } from "./basic-tokens.ts";
import { colouredBlocks } from "./escapes.ts";
import { goesByRows, rowOfTarget } from "./line-rows.ts";

function highlighting(dialect: Dialect): Extension {
  function decorate({ state, viewport }: EditorView): DecorationSet {
    const marks = [];
    for (let position = viewport.from; position <= viewport.to;) {
      const row = state.doc.lineAt(position);
      for (const { style, from, to } of piecesOf(row.text, dialect)) {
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

function jumps(dialect: Dialect): Extension {
  function targetAt({ doc }: EditorState, position: number): Piece["target"] {
    const row = doc.lineAt(position);
    const column = position - row.from;
    return piecesOf(row.text, dialect).find(
      ({ style, from, to }) => style === "jump" && from <= column && column <= to,
    )?.target;
  }

  function follow(view: EditorView, position: number): boolean {
    const target = targetAt(view.state, position);
    const row = target !== undefined && rowOfTarget(view.state.doc, target);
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
    const row = rowOfTarget(state.doc, target);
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

export function basicLanguage(dialect: Dialect, isByRows: boolean): Extension {
  return [
    isByRows ? [goesByRows.of(true), lineNumbers()] : [],
    highlighting(dialect),
    jumps(dialect),
    dialect.typing?.hasColouredBlocks ? colouredBlocks : [],
  ];
}
