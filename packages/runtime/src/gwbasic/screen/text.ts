import { machine } from "../../core/machine.ts";
import { send } from "../../core/output.ts";
import { spend } from "../../core/time.ts";
import { CODE_PAGE_437 } from "../code-page-437.ts";
import { BEEP } from "../sound/speaker.ts";
import { pcScreen, type PcScreen } from "./pc-screen.ts";

const TAB_STOP = 8;

export function newLine(): void {
  pcScreen().newLine();
  send("\n");
}

/** Codes that move the cursor or clear, which a stream of text cannot show. */
const MOVES: Record<number, (screen: PcScreen) => void> = {
  11: (screen) => screen.home(),
  12: (screen) => {
    screen.clearRows(screen.top, screen.bottom);
    screen.home();
  },
  28: (screen) => screen.moveColumn(1),
  29: (screen) => screen.moveColumn(-1),
  30: (screen) => screen.moveRow(-1),
  31: (screen) => screen.moveRow(1),
};

/** Writes at the cursor, obeying control codes. Those with no meaning show as their pictures. */
export function printText(text: string): void {
  const screen = pcScreen();
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === 10 || code === 13) {
      newLine();
    } else if (code === 7) {
      machine.host.sound?.(BEEP.hertz, BEEP.milliseconds);
      spend(BEEP.milliseconds);
    } else if (code === 9) {
      printText(" ".repeat(TAB_STOP - (screen.column % TAB_STOP)));
    } else if (code < 32 && code in MOVES) {
      MOVES[code](screen);
      screen.live = true;
    } else {
      screen.putCode(code);
      send(CODE_PAGE_437[code]);
    }
  }
}
