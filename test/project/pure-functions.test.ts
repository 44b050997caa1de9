import { convert } from "../../packages/api/src/convert.ts";
import { freshRuntimeUrl } from "../../packages/api/src/node/run-in-worker.ts";
import { linkProgram } from "../../packages/api/src/run/link-program.ts";
import { expect, test } from "vitest";

async function exportedFrom(body: string, modern: boolean) {
  const listing = `10 INPUT A:GOSUB 100:PRINT B:INPUT A:GOSUB 100:PRINT B:END
    ${body}
    900 DATA 1,2`;
  const names = '{ "version": 2, "functions": { "100": "work" } }';
  const { code } = await convert(listing, { dialect: "altair", names, modern, exportPure: true });
  expect(code).toContain("function work(");
  return code.includes("export function work(");
}

test.each([
  [true, "100 B=0:FOR I=1 TO A:B=B+SQR(I):NEXT:RETURN"],
  [false, "100 B=A*2:PRINT A:RETURN"],
  [false, "100 B=A*RND(1):RETURN"],
  [false, "100 READ B:B=B+A:RETURN"],
  [false, "100 B=PEEK(A):RETURN"],
  [false, "100 B=A*2:IF B>9 THEN END\n110 RETURN"],
  [false, "100 GOSUB 200:B=A*2:GOSUB 200:RETURN\n200 PRINT:PRINT A:RETURN"],
  [false, "100 B=B+A+C+D+E+F+G:C=C+D:D=D+E:E=E+F:F=F+G:G=G+B:RETURN"],
])("exported is %s for %s", async (isExported, body) => {
  for (const modern of [false, true]) expect(await exportedFrom(body, modern)).toBe(isExported);
});

test.each([
  ["exact", Math.fround(1 / 3)],
  ["native", 1 / 3],
] as const)("with %s numbers, a function works before any game has run", async (numbers, third) => {
  const listing =
    "10 DEF FNV(A$)=VAL(A$)/SQR(LEN(A$)*9)\n20 DEF FNR(X)=SQR(X)\n30 INPUT A$,X:PRINT FNV(A$),FNR(X)";
  const options = { dialect: "gwbasic", numbers } as const;
  const { code } = await convert(listing, { ...options, exportPure: true });
  expect(code.replaceAll("export function", "function")).toBe(
    (await convert(listing, options)).code,
  );
  const { fnV, fnR } = await import(linkProgram(code, freshRuntimeUrl("gwbasic")));
  expect(fnV("1")).toBe(third);
  expect(() => fnR(-1)).toThrow("Illegal function call");
});
