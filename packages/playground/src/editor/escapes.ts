import type { Extension } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  MatchDecorator,
  ViewPlugin,
  WidgetType,
  type ViewUpdate,
} from "@codemirror/view";
import { COLOURS, QUADRANTS } from "@ungoto/runtime/machines";
import { element } from "../element.ts";
import { cssColour } from "../player/screen/tiles.ts";

/** The first of the graphics that a bare block character stands for. */
const GREEN = 0x80;

class ColouredBlock extends WidgetType {
  readonly #byte: number;

  constructor(byte: number) {
    super();
    this.#byte = byte;
  }

  override eq(other: ColouredBlock): boolean {
    return other.#byte === this.#byte;
  }

  toDOM(): HTMLElement {
    const title = `{$${this.#byte.toString(16)}}`;
    const block = element("span", { class: "is-block", title }, QUADRANTS[this.#byte & 15]);
    block.style.color = cssColour(COLOURS[(this.#byte >> 4) & 7]);
    return block;
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

const GRAPHICS = new MatchDecorator({
  regexp: /\{\$([89a-f][\da-f])\}|[▀▄█▌▐▖-▟]/g,
  decoration: ([glyph, hex]) => {
    const byte = hex ? parseInt(hex, 16) : GREEN + QUADRANTS.indexOf(glyph);
    return Decoration.replace({ widget: new ColouredBlock(byte) });
  },
});

/** Shows the blocks that text can hold only as escapes, such as `{$df}`. */
export const colouredBlocks: Extension = ViewPlugin.define(
  (view) => ({
    blocks: GRAPHICS.createDeco(view),
    update(update: ViewUpdate): void {
      this.blocks = GRAPHICS.updateDeco(update, this.blocks);
    },
  }),
  {
    decorations: ({ blocks }) => blocks,
    provide: (plugin) =>
      EditorView.atomicRanges.of((view) => view.plugin(plugin)?.blocks ?? Decoration.none),
  },
);
