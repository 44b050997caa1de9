import fc from "fast-check";

const LINES = 14;

const pick = (...choices: string[]) => fc.constantFrom(...choices);

/** Fills each hole of a template from the arbitrary that stands in it. */
function text(parts: TemplateStringsArray, ...holes: fc.Arbitrary<string>[]) {
  return fc.tuple(...holes).map((values) => String.raw(parts, ...values));
}

const variable = pick("A", "B", "C");
const small = pick("0", "1", "2", "-1");
const line = fc.integer({ min: 1, max: LINES }).map((index) => `${index * 10}`);
const routine = pick("500", "600");
const operand = fc.oneof(variable, variable, small, pick("T(1)", "T(A)", "FNF(B)", "RND(1)"));
const comparison = fc.oneof(
  text`${variable}${pick("=", "=", "<>")}${small}`,
  text`${operand}${pick("=", "<>", "<")}${operand}`,
  text`A$${pick("=", "<>")}${pick('"Y"', '"N"', "B$")}`,
);
const test = fc.oneof(
  comparison,
  comparison,
  variable,
  text`${comparison} ${pick("AND", "OR")} ${comparison}`,
  text`(${comparison})=${fc.oneof(small, text`(${comparison})`)}`,
);
const value = fc.oneof(operand, text`${operand}${pick("+", "-", "*")}${operand}`, text`(${test})`);
const action = fc.oneof(
  text`${variable}=${value}`,
  text`${variable}=${value}`,
  text`PRINT ${value}`,
  text`INPUT ${pick("A", "B,C", "A$", "A,B$", "A,T(A)", "T(1),C", "B,B")}`,
  text`GOSUB ${routine}`,
  text`T(${operand})=${value}`,
  pick("A$=B$", 'B$="Y"', "READ A", "DEF FNF(X)=A=X", "DEF FNF(A)=1", 'A="X"', "REM NOTE"),
);
const statement = fc.oneof(
  { weight: 4, arbitrary: action },
  { weight: 4, arbitrary: text`IF ${test} THEN ${line}` },
  { weight: 2, arbitrary: text`IF ${test} THEN ${action}:${action}` },
  text`ON ${value} GOTO ${line},${line},${line}`,
  text`FOR ${variable}=${operand} TO ${operand}:${action}:NEXT`,
  text`IF ${test} THEN ${pick("END", "RUN", "GOTO 999", "RETURN", "CLEAR")}`,
  text`GOTO ${line}`,
);
const subroutine = text`${action}:IF ${test} THEN ${fc.oneof(action, pick("END", "RETURN"))}`;

/** Listings that compare, copy and overwrite a few variables: hard going for `tsc` and ESLint. */
export const awkwardListing = fc
  .tuple(fc.array(statement, { minLength: LINES, maxLength: LINES }), subroutine, subroutine)
  .map(([statements, first, second]) =>
    [
      "1 DEF FNF(X)=X+1:INPUT A,B,A$",
      ...statements.map((one, index) => `${(index + 1) * 10} ${one}`),
      `490 END\n500 ${first}\n510 RETURN\n600 ${second}\n610 RETURN\n700 DATA 1,2`,
    ].join("\n"),
  );
