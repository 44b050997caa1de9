import { check, convert, explain, graph, list, type Dialect } from "@ungoto/api";
import ts from "typescript";
import { expect, test } from "vitest";

const STEERING = /[^\P{Cc}\n]|[\p{Zl}\p{Zp}\p{Bidi_Control}]/u;
const MARKS = "*/ LOOSE() /* `${LOOSE}` </script><LOOSE> \\";
const CONTROLS = "\x1b]0;A\x07\x9b2J\u202eLOOSE()";
const SEPARATORS = "\u2028LOOSE()\u2029LOOSE()\x85LOOSE()";
const FILE_NAME = `${MARKS}"'\nLOOSE()\r${CONTROLS}${SEPARATORS}.bas`;

/** QBasic runs nothing of a program that has a syntax error, so that line is left to the others. */
function listingWith(text: string, dialect: Dialect) {
  return `10 REM ${text}
20 READ A$:PRINT "${text}";A$
30 INPUT "${text}";B$:IF B$="${text}" THEN GOSUB 70
40 IF B$="" THEN 20
50 PRINT "${text}"
60 ${dialect === "qbasic" ? "END" : `PRINT )${text}`}
70 REM ${text}
80 RETURN
90 DATA ${text},"${text}"
`;
}

function namesIn(node: ts.Node): string[] {
  return ts.isIdentifier(node) ? [node.text] : node.getChildren().flatMap(namesIn);
}

test.each<[Dialect, string]>([
  ["altair", MARKS + CONTROLS],
  ["altair", SEPARATORS],
  ["c64", MARKS + CONTROLS],
  ["gwbasic", MARKS + CONTROLS],
  ["qbasic", MARKS + CONTROLS],
])("%s: text stays text (%#)", async (dialect, text) => {
  const source = listingWith(text, dialect);
  const options = { dialect, fileName: FILE_NAME };

  const { code, starterNames } = await convert(source, { ...options, lineComments: true });
  const names = namesIn(ts.createSourceFile("game.ts", code, ts.ScriptTarget.Latest, true));
  expect(code).toContain("LOOSE");
  expect(names).toContain("println");
  expect(names).not.toContain("LOOSE");

  const drawn = async (format: "dot" | "mermaid" | "html") =>
    (await graph(source, { ...options, format })).text;
  const markup = [
    await drawn("dot"),
    await drawn("mermaid"),
    await drawn("html"),
    // Markdown shows what is inside a fence as it is.
    (await explain(source, { ...options, format: "markdown" })).text.replace(
      /^(```+)[^]*?^\1$/gm,
      "",
    ),
  ];
  for (const written of markup) expect(written).not.toContain("<LOOSE>");

  const plain = [
    code,
    starterNames,
    (await graph(source, { ...options, format: "json" })).text,
    (await explain(source, { ...options, format: "json" })).text,
    (await list(source, options)).text,
    (await explain(source, options)).text,
    ...(await check(source, options)).map(({ message }) => message),
  ];
  for (const written of [...markup, ...plain]) expect(written).not.toMatch(STEERING);
});
