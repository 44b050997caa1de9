import type { Random } from "./support.ts";

const VARIABLES = ["A", "B", "C", "D", "I", "J"];
const SMALL = ["0", "1", "1", "2", "2", "3", "4", "5", "7", "8", "10"];
const AWKWARD =
  ".5 .25 .1 2.5 100 255 4096 32767 65536 8388609 16777215 16777216 16777217 4294967295 1E20 1E38 1E-38".split(
    " ",
  );
const COMPARISONS = ["=", "<>", "<", "<=", ">", ">="];

/** A short listing, full of the idioms that have proofs and of numbers at the edges of them. */
export function randomListing({ below, pick }: Random, draw: string): string {
  const variable = () => pick(VARIABLES);
  const literal = () => pick(below(5) === 0 ? AWKWARD : SMALL);
  const atom = () => pick([variable, variable, literal])();
  const either = (...choices: (() => string)[]) => pick(choices)();
  const twice = (make: () => string, use: (first: string, second: string) => string) =>
    use(make(), make());

  const number = (depth = 2): string => {
    if (depth === 0) return atom();
    const part = () => number(below(depth));
    const operation = () => `(${part()}${pick([..."++--**/"])}${part()})`;
    return either(
      operation,
      operation,
      operation,
      atom,
      () => `${pick(["INT", "INT", "ABS", "SGN", "-", "FNA"])}(${part()})`,
      () => `INT(${part()}/${atom()})`,
      () => `INT(${draw}*${atom()}${pick(["", "+1", `-${atom()}`])})`,
      () => `INT(${pick(["", "1+"])}${pick(SMALL)}*${draw})`,
      () =>
        twice(atom, (x, n) =>
          pick([`(${x}-INT(${x}/${n})*${n})`, `(${x}-${n}*INT(${x}/${n}))`, `(${x}-INT(${x}))`]),
        ),
      () => `(${test(depth - 1)})`,
      () =>
        either(
          () => `M(${part()})`,
          () => `LEN(${text()})`,
          () => `SQR(${part()})`,
          () => `(${part()}^${atom()})`,
        ),
      () =>
        either(
          () => `(${part()} ${pick(["AND", "OR"])} ${part()})`,
          () => `(NOT ${part()})`,
        ),
    );
  };
  const text = (): string =>
    either(
      () => pick(["S$", "T$", '""', '"A"', '"YES"']),
      () => pick(["S$+T$", 'S$+"AB"', `CHR$(${atom()})`, `STR$(${atom()})`]),
      () => `${pick(["LEFT$(S$", "RIGHT$(T$", "MID$(S$", 'MID$("HELLO",2'])},${atom()})`,
    );
  const test = (depth = 1): string => {
    const comparison = () => number(below(depth + 1)) + pick(COMPARISONS) + atom();
    if (depth === 0) return comparison();
    return either(
      comparison,
      comparison,
      () => `${test(0)} ${pick(["AND", "OR"])} ${either(() => test(0), variable)}`,
      () => text() + pick(COMPARISONS) + text(),
      () =>
        twice(atom, (x, n) =>
          pick([`INT(${x})=${x}`, `${x}>INT(${x})`, `INT(${x}/${n})=${x}/${n}`, `${x}-${n}<0`]),
        ),
      () => number(1),
    );
  };
  const action = (): string => {
    const assignment = () => `${variable()}=${number()}`;
    return either(
      assignment,
      assignment,
      assignment,
      () => `${variable()}=${literal()}`,
      () => twice(variable, (name) => `${name}=${name}${pick([..."++-*"])}${atom()}`),
      () => `M(${pick([variable(), pick(SMALL)])})=${number(1)}`,
      () => `${pick(["S$", "T$"])}=${text()}`,
      () => `${pick(["INPUT", "READ"])} ${pick([...VARIABLES, "S$"])}`,
      () => `PRINT ${number()}`,
    );
  };
  const size = 8 + below(8);
  const target = () => 100 + below(size);
  const subroutine = () => 500 + below(4);
  const statement = (): string =>
    either(
      action,
      action,
      () => `${action()}:${action()}`,
      () => `IF ${test()} THEN ${target()}`,
      () => `IF ${test()} THEN ${action()}`,
      () => `GOSUB ${subroutine()}`,
      () =>
        `ON ${pick([number(1), `-(${test(0)})`, `1-(${test(0)})`])} GOTO ${target()},${target()}`,
      () => {
        const [name, base] = [variable(), atom()];
        const limit = pick([pick(SMALL), variable(), `${base}+${atom()}`]);
        return `FOR ${name}=${base} TO ${limit}${pick(["", "", ` STEP ${atom()}`, " STEP -1"])}:${action()}:NEXT ${name}`;
      },
    );
  return [
    `10 DEF FNA(${variable()})=${number(1).replaceAll("FNA", "ABS")}`,
    `20 ${pick(["REM", "DIM M(20)", "INPUT A:DIM M(A)"])}`,
    `30 B=${literal()}:C=${pick(SMALL)}:D=${pick(SMALL)}:I=1:J=2:S$="ABC"`,
    ...Array.from({ length: size }, (_, index) => `${100 + index} ${statement()}`),
    `400 RESTORE:GOTO ${target()}`,
    ...[500, 501, 502, 503].map((line) => `${line} ${statement()}${pick(["", ":RETURN"])}`),
    "600 RETURN",
    `700 DATA ${literal()},${pick(SMALL)},-${literal()},${pick(SMALL)}`,
  ].join("\n");
}
