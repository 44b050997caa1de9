import { describe, expect, it } from "vitest";
import { parse } from "./support.ts";

/** Keywords bare, names in angle brackets, numbers after #, strings and text in quotes. */
function spell(text: string, dialect: Parameters<typeof parse>[1]) {
  const marks = {
    name: "<%>",
    number: "#%",
    string: '"%"',
    text: "'%'",
    keyword: "%",
    symbol: "%",
  };
  return parse(text, dialect)
    .tokens.map((token) => marks[token.kind].replace("%", () => token.text))
    .join(" ");
}

describe("tokenizing", () => {
  it.each([
    ["altair", "FORK=STOT", "FOR <K> = <S> TO <T>"],
    ["altair", "BONUS=1", "<B> ON <US> = #1"],
    ["altair", "A B $=C 1", "<AB$> = <C1>"],
    ["altair", "?1 2.5 E-1;1.2.3;.", "PRINT #12.5E-1 ; #1.2 #.3 ; #."],
    ["altair", "IFA> <2END", "IF <A> >< #2 END"],
    ["altair", "GO TO 1 0:GO SUB 5", "GOTO #10 : <GOSUB5>"],
    ["altair", 'PRINT TAB (1)"OPEN', 'PRINT <TAB> ( #1 ) "OPEN"'],
    ["altair", 'DATA TO,"A:B":REMARK: X', `DATA ' TO,"A:B"' : REM 'ARK: X'`],
    ["trs80", "A#=1D2[B%'NOTE", "<A#> = #1D2 ^ <B%> : REM 'NOTE'"],
    ["trs80", "IFA=1ELSE5", "IF <A> = #1 ELSE #5"],
    ["gwbasic", "TOTAL.COST=FORM", "<TOTAL.COST> = <FORM>"],
    ["gwbasic", "IF A=1THEN GOTO70", "IF <A> = #1 THEN <GOTO70>"],
    ["gwbasic", "A$=INPUT$(1):INPUT#1,B[2]", "<A$> = INPUT$ ( #1 ) : INPUT # #1 , <B> ( #2 )"],
    ["gwbasic", "X=FNAREA(&H1F)EQV 1", "<X> = FN <AREA> ( #&H1F ) EQV #1"],
    ["gwbasic", "OPEN F$ AS#1", "OPEN <F$> <AS> # #1"],
  ] as const)("%s: %s", (dialect, text, expected) => {
    expect(spell(text, dialect)).toBe(expected);
  });
});
