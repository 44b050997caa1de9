import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";

const choose = StateEffect.define<DecorationSet>();
const CHOSEN = Decoration.line({ class: "chosen" });

/** Highlights the rows that stand for the chosen BASIC line. */
export const chosenRows = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) =>
    effects.findLast((effect) => effect.is(choose))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Rows count from 1. `reveal` is one to bring into view. */
export function showRows(view: EditorView, rows: number[], reveal: number | undefined): void {
  const startOf = (row: number): number => view.state.doc.line(row).from;
  const marks = rows.map((row) => CHOSEN.range(startOf(row)));
  const effects: StateEffect<unknown>[] = [choose.of(Decoration.set(marks, true))];
  if (reveal !== undefined) {
    const yMargin = view.scrollDOM.clientHeight / 3;
    effects.push(EditorView.scrollIntoView(startOf(reveal), { yMargin }));
  }
  view.dispatch({ effects });
}
