import type { Diagnostic } from "@ungoto/base";
import { renderDiagnostic } from "../../packages/cli/src/render-diagnostic.ts";
import { coloured, paintFor, plain } from "../../packages/cli/src/style.ts";
import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllEnvs());

function at(text: string, marked: string, file = "game.bas") {
  return { file, row: 3, column: text.indexOf(marked) + 1, length: marked.length, text };
}

function render(fields: Partial<Diagnostic>, paint = plain) {
  const diagnostic = { rule: "odd", severity: "warning", message: "Odd.", ...fields } as const;
  return renderDiagnostic(diagnostic, "game.bas", paint);
}

test("shows the place, related places and the fix", () => {
  expect(
    render({
      line: 30,
      place: at("30 GOTO 75", "75"),
      related: [{ line: 70, place: at("70 END", "70", "fixes.bas"), message: "Perhaps this." }],
      fix: ["30 GOTO 70"],
    }),
  ).toBe(`game.bas:3:9: warning in line 30: Odd. [odd]
    30 GOTO 75
            ^^
    fixes.bas:3:1: note in line 70: Perhaps this.
        70 END
        ^^
    fix: 30 GOTO 70
`);
});

test("names the file when there is no place", () => {
  expect(render({})).toBe("game.bas: warning: Odd. [odd]\n");
});

test.each([
  ["a tab", "10\tPRINT @"],
  ["a character outside the basic plane", '10 PRINT "\u{1fb70}" @'],
  ["a very long row", `10 ${"A=1:".repeat(200)}@${":B=2".repeat(200)}`],
])("the caret stands under the fault after %s", (_, text) => {
  const [, row, carets] = render({ place: at(text, "@") }).split("\n");
  expect([...row][carets.indexOf("^")]).toBe("@");
  expect(row.length).toBeLessThan(110);
});

test("no control code of a listing reaches the terminal", () => {
  const text = "\x1b[2J\x07\r\n\x9b\u202e";
  const shown = render({ message: text, place: at(text, "J", text), fix: [text] });
  expect(shown.split("\n")).toHaveLength(5);
  expect(shown.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("colour is for terminals, unless NO_COLOR is set", () => {
  const stream = (isTTY: boolean) => ({ isTTY }) as NodeJS.WriteStream;
  vi.stubEnv("TERM", "xterm");
  vi.stubEnv("NO_COLOR", "");
  expect(render({}, paintFor(stream(true)))).toContain(coloured("yellow", "warning"));
  expect(paintFor(stream(false))).toBe(plain);
  vi.stubEnv("NO_COLOR", "1");
  expect(paintFor(stream(true))).toBe(plain);
});
