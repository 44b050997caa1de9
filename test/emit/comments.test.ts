import { lineComment } from "../../packages/emit/src/comments/comment-text.ts";
import { quoted } from "../../packages/emit/src/write/literal.ts";
import fc from "fast-check";
import { expect, test } from "vitest";
import { emit } from "./support.ts";

const GAME = `10 REM MY GAME
20 PRINT "GO"
30 REM COUNT UP
40 FOR I=1 TO 3:GOSUB 100:GOSUB 100
50 REM ONCE MORE
60 NEXT I
70 PRINT "DONE":REM SAY SO
80 END
85 REM OLD ENDING
90 PRINT "BYE"
95 RETURN:PRINT "LOST"
99 REM *** ROLL THE DICE ***
100 PRINT RND(1)
110 RETURN:PRINT "NEVER"`;

test("each remark stands once, beside its code", () => {
  const code = emit(GAME);
  expect(code).toMatch(/^\/\/ MY GAME\n\nimport/);
  expect(code).toContain("// COUNT UP\nfor (");
  expect(code).toContain("// ONCE MORE\n}");
  expect(code).toContain('// SAY SO\nprintln("DONE");');
  expect(code).toContain("* *** ROLL THE DICE ***\n* Lines 100-110.\n*/\nfunction rollDice(");
  expect(code.match(/MY GAME|COUNT UP|ONCE MORE|SAY SO|OLD ENDING|ROLL THE/g)).toHaveLength(6);
});

test("what is never reached is kept as a comment", () => {
  const code = emit(GAME);
  expect(code).toContain('// Never reached:\n//   85 REM OLD ENDING\n//   90 PRINT "BYE"\n//   95');
  expect(code).toContain('// Never reached in line 110: PRINT "NEVER"');
});

test("a loop that became a delay is not said to be unreached", () => {
  const code = emit("10 FOR T=1 TO 500\n20 NEXT T:PRINT:END\n30 PRINT 1");
  expect(code).toContain("{\nawait delay(500);\nprintln();\n}");
  expect(code.match(/Never reached.*\n.*/g)).toEqual(["Never reached:\n//   30 PRINT 1"]);
});

test("line comments show every line once", () => {
  const code = emit(GAME, { lineComments: true });
  expect(code).toContain('// 20 PRINT "GO"\nprintln("GO");');
  for (const line of GAME.split("\n")) expect(code.split(` ${line}\n`), line).toHaveLength(2);
});

test("a note goes to its line", () => {
  const code = emit(GAME, { notes: [{ line: 100, text: "Is this meant?" }] });
  expect(code).toContain("// Is this meant?\nprintln(rnd(1));");
});

test("a listing's text cannot end a comment or speak to a tool", () => {
  const text = "*/ ${x} ` @ts-ignore eslint-disable prettier-ignore </script> \\";
  const code = emit(`10 GOSUB 30:GOSUB 30:END\n20 REM ${text}\n30 PRINT "${text}":RETURN`);
  const [comment, string] = code.split("\n").filter((row) => row.includes("${x}"));
  expect(comment).toMatch(/^(\/\*)?\* .*eslint.disable/);
  expect(string).toMatch(/^println\(".*eslint-disable/);
  expect(comment).not.toMatch(/\*\/|@ts-|eslint-|prettier-/);
  expect(string).not.toMatch(/@ts-|<\/script/);
});

test("any text is one row of comment, and a string that reads back", () => {
  const unit = fc.constantFrom(
    ...'\n\r\u2028\u2029\u202e\0\x1b\x85\ue000"\\*/ a',
    "@ts-",
    "</script",
  );
  const property = fc.property(fc.string({ unit }), (text) => {
    expect(lineComment(text) + quoted(text)).not.toMatch(/[\p{C}\p{Zl}\p{Zp}]/u);
    expect(new Function(`return ${quoted(text)}`)()).toBe(text);
  });
  fc.assert(property, { seed: 1 });
});
