import { TextScreen } from "../../core/screen.ts";
import { currentScreen } from "../../core/machine.ts";
import { adapter, cellOf, PLAIN, type PcCell } from "./cells.ts";

export const ROWS = 25;

const SPACE = 32;

/**
 * The PC's text screen. After the last column is written the cursor waits beyond it, at
 * `columns`, and goes to the next row only when another character comes.
 */
export class PcScreen extends TextScreen {
  /** SCREEN's first operand; 0 is text. */
  mode = 0;
  colourBurst = true;
  attribute = PLAIN;
  /** The rows that scroll, both included. */
  top = 0;
  bottom = ROWS - 2;
  /** VIEW PRINT has set them. */
  windowed = false;
  /** The page that is written to. `cells` is the one that shows. */
  active: PcCell[];
  activePage = 0;
  private pages: PcCell[][] = [];
  /** For each row, whether text has run off its end on to the next. */
  private wrapped = new Array<boolean>(ROWS).fill(false);

  constructor() {
    super(80, ROWS);
    this.cells = this.active = this.page(0);
  }

  /** The row that shows the function keys. It never scrolls, unless VIEW PRINT takes it in. */
  get lastRow(): number {
    return this.rows - 1;
  }

  page(index: number): PcCell[] {
    return (this.pages[index] ??= new Array<PcCell>(this.columns * this.rows).fill(
      cellOf(SPACE, PLAIN),
    ));
  }

  showPages(active: number, visible: number): void {
    this.activePage = active;
    this.active = this.page(active);
    this.cells = this.page(visible);
  }

  /** A new mode or width starts with everything blank and plain. */
  setMode(mode: number, columns: number, rows: number): void {
    this.rows = rows;
    this.mode = mode;
    this.columns = columns;
    this.attribute = PLAIN;
    this.pages = [];
    adapter().blinks = true;
    this.showPages(0, 0);
    this.wrapped = new Array<boolean>(rows).fill(false);
    this.setWindow();
  }

  setBlinking(blinks: boolean): void {
    adapter().blinks = blinks;
    this.pages.forEach((page) =>
      page.forEach(({ code, attribute }, index) => (page[index] = cellOf(code, attribute))),
    );
  }

  setWindow(rows?: { top: number; bottom: number }): void {
    this.windowed = rows !== undefined;
    this.top = rows?.top ?? 0;
    this.bottom = rows?.bottom ?? this.lastRow - 1;
    this.home();
  }

  home(): void {
    this.row = this.top;
    this.column = 0;
  }

  /** Blanks rows, both included, to the current background. */
  clearRows(first: number, last: number): void {
    const blank = cellOf(SPACE, (this.attribute & 0x70) | PLAIN);
    this.active.fill(blank, first * this.columns, (last + 1) * this.columns);
    this.wrapped.fill(false, first, last + 1);
  }

  /** The cursor's column, counting one that waits beyond the edge as in the last. */
  get visibleColumn(): number {
    return Math.min(this.column, this.columns - 1);
  }

  get isPastEdge(): boolean {
    return this.column === this.columns;
  }

  putCode(code: number): void {
    if (this.isPastEdge) this.wrap();
    this.active[this.position] = cellOf(code, this.attribute);
    this.column++;
    if (this.isPastEdge && this.wrapped[this.row] && this.row < this.bottom) this.wrap();
  }

  private wrap(): void {
    if (this.row > this.bottom) {
      this.column--;
    } else {
      this.wrapped[this.row] = true;
      this.lineFeed();
    }
  }

  newLine(): void {
    this.wrapped[this.row] = false;
    this.lineFeed();
  }

  private lineFeed(): void {
    const { top, bottom, columns } = this;
    this.column = 0;
    if (this.row < bottom) {
      this.row++;
      return;
    }
    this.row = bottom;
    this.active.copyWithin(top * columns, (top + 1) * columns, (bottom + 1) * columns);
    this.wrapped.copyWithin(top, top + 1, bottom + 1);
    this.clearRows(bottom, bottom);
  }

  /** Moves up or down a row, if that stays within the window, and says whether it did. */
  moveRow(step: number): boolean {
    const row = this.row + step;
    const allowed = this.row <= this.bottom && row >= this.top && row <= this.bottom;
    if (allowed) this.row = row;
    return allowed;
  }

  /** Moves left or right, round the ends of rows. */
  moveColumn(step: number): void {
    const column = this.column + step;
    if (column >= 0 && column < this.columns) this.column = column;
    else if (this.moveRow(step)) this.column = step > 0 ? 0 : this.columns - 1;
  }
}

export function pcScreen(): PcScreen {
  return currentScreen() as PcScreen;
}
