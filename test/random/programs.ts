// Random programs: mostly sound loops and subroutines, with jumps thrown anywhere among them.
import fc from "fast-check";
import {
  apply,
  atom,
  binary,
  comparison,
  condition,
  counter,
  formula,
  modulo,
  number,
  roll,
  scalar,
  small,
  stringFormula,
  stringTarget,
  target,
  variable,
  weighted,
} from "./formulas.ts";
import { withHandlers } from "./handlers.ts";
import { idiom } from "./idioms.ts";
import { passages } from "./passages.ts";
import type { Formula, Line, Statement } from "./language.ts";

// A jump is first a distance in lines, and a GOSUB a subroutine's index; see `numbered`.
const distance = weighted(
  [6, fc.integer({ min: 1, max: 6 })],
  [2, fc.integer({ min: -5, max: 0 })],
  [1, fc.integer({ min: -60, max: 60 })],
);
const subroutine = fc.nat(11);
const statement = <Kind extends Statement["kind"]>(kind: Kind, fields: object = {}) =>
  fc.record({ kind: fc.constant(kind), ...fields }) as fc.Arbitrary<Statement>;
const goto = statement("goto", { line: distance });
const targets = fc.array(weighted([5, target], [1, stringTarget]), { minLength: 1, maxLength: 2 });
const values = fc.array(weighted([5, atom], [1, stringFormula]), { maxLength: 2 });
const action = weighted(
  [5, statement("let", { target: stringTarget, value: stringFormula })],
  [16, statement("let", { target, value: formula })],
  [4, statement("let", { target: fc.constant(variable("F")), value: fc.nat(1).map(number) })],
  [16, statement("print", { text: fc.constant(""), values })],
  [7, statement("gosub", { line: subroutine })],
  [2, statement("input", { targets })],
  [1, statement("read", { targets })],
);
const actions = fc.array(action, { maxLength: 2 });
const chooser = weighted<Formula>(
  [3, small.map((sides) => roll(sides + 1, 1))],
  [1, atom.map((value) => apply("ABS", value))],
  [1, comparison.map((test) => apply("-", test))],
);
const on = (calls: boolean) =>
  statement("on", {
    value: chooser,
    calls: fc.constant(calls),
    lines: fc.array(calls ? subroutine : distance, { minLength: 1, maxLength: 4 }),
  });
const ending = weighted<Statement[]>(
  [30, goto.map((jump) => [jump])],
  [10, action.map((last) => [last])],
  [2, statement("return").map((last) => [last])],
  [1, fc.constantFrom<Statement>({ kind: "end" }, { kind: "restore" }).map((last) => [last])],
  [
    1,
    fc
      .constantFrom<Statement>({ kind: "clear" }, { kind: "dim", name: "A", bound: number(9) })
      .map((last) => [last]),
  ],
  [1, statement("next", { name: fc.option(counter, { nil: undefined }) }).map((last) => [last])],
);
const row = weighted<Statement[]>(
  [8, fc.array(action, { minLength: 1, maxLength: 3 })],
  [9, fc.tuple(statement("if", { condition }), actions, ending).map((parts) => parts.flat())],
  [4, fc.tuple(statement("if", { condition }), goto)],
  [
    2,
    fc
      .tuple(statement("if", { condition }), ending, statement("else"), ending)
      .map((parts) => parts.flat()),
  ],
  [1, fc.tuple(action, goto)],
  [2, fc.boolean().chain((calls) => fc.tuple(on(calls)))],
  [1, fc.tuple(statement("rem"))],
);
const bounds = weighted<{ start: Formula; limit: Formula; step?: Formula }>(
  [5, fc.record({ start: fc.nat(1).map(number), limit: small.map(number) })],
  [3, fc.record({ start: atom, limit: formula.map((limit) => modulo(limit, 5)) })],
  [2, fc.record({ start: small.map(number), limit: scalar })],
  [
    1,
    fc.record({ start: small.map(number), limit: atom, step: fc.constant(apply("-", number(1))) }),
  ],
  [1, fc.record({ start: atom, limit: small.map(number), step: atom })],
);

function passage(depth: number): fc.Arbitrary<Statement[][]> {
  const single = row.map((statements) => [statements]);
  if (depth === 0) return fc.array(row, { maxLength: 3 });
  const loop = fc
    .tuple(
      weighted([12, fc.constant("IJK"[depth - 1])], [1, counter]),
      bounds,
      passage(depth - 1),
      fc.nat(9),
    )
    .map(([name, range, body, style]): Statement[][] => {
      const close: Statement[] = [{ kind: "let", target: variable(name), value: range.limit }];
      const next: Statement = { kind: "next", name: style < 2 ? undefined : name };
      return [[{ kind: "for", name, ...range }], ...body, ...(style === 9 ? [close] : []), [next]];
    });
  return fc
    .array(weighted([10, single], [2, loop], [3, idiom], [2, passages(passage(0), action)]), {
      maxLength: depth * 5,
      size: "max",
    })
    .map((parts) => parts.flat());
}

const PREAMBLE: Statement[][] = [
  [{ kind: "def", parameter: "A", body: binary(variable("A"), "+", variable("B")) }],
  [
    { kind: "for", name: "I", start: number(1), limit: number(3) },
    { kind: "read", targets: [{ kind: "element", name: "T", index: variable("I") }] },
    { kind: "next" },
  ],
  [{ kind: "data", items: ["2", "0", "3"] }],
  [{ kind: "data", items: ["1", "4", "2.5", "0", "3", "1", "2", "2", "0", "1"] }],
  [{ kind: "data", items: Array.from({ length: 30 }, (_, at) => String((at * 3) % 5)) }],
];

/** Where a jump from `row` may land without entering a loop or leaving its routine. */
function isSoundJump(rows: Statement[][], row: number, to: number): boolean {
  const between = to > row ? rows.slice(row + 1, to) : rows.slice(Math.max(to, 0), row).reverse();
  const [opens, closes] = to > row ? ["for", "next"] : ["next", "for"];
  let depth = 0;
  for (const [{ kind }, ...rest] of between) {
    if (kind === "return" || kind === "data" || rest[0]?.kind === "end") return false;
    depth = kind === opens ? depth + 1 : kind === closes ? Math.max(depth - 1, 0) : depth;
  }
  return depth === 0 && to < rows.length;
}

/** Outside wild programs, a jump back is taken only so often, or few programs would end. */
function withFuel(statements: Statement[], isWild: boolean): Statement[] {
  const split = statements.findIndex(({ kind }) => kind === "else");
  if (split >= 0 && !isWild) {
    // A second IF would take the ELSE for its own.
    return statements.map((each) =>
      each.kind === "goto" ? { ...each, line: Math.abs(each.line) || 1 } : each,
    );
  }
  const last = statements.at(-1)!;
  const distances =
    last.kind === "goto" ? [last.line] : last.kind === "on" && !last.calls ? last.lines : [];
  if (isWild || statements[0].kind === "key" || distances.every((distance) => distance > 0))
    return statements;
  const fuel = variable("Z");
  const burn: Statement = { kind: "let", target: fuel, value: binary(fuel, "+", number(1)) };
  return statements.toSpliced(-1, 0, burn, {
    kind: "if",
    condition: binary(fuel, "<", number(25)),
  });
}

function numbered(main: Statement[][], subroutines: Statement[][][], isWild: boolean): Line[] {
  const summary: Statement = { kind: "print", text: "", values: ["A", "B", "I"].map(variable) };
  const rows = [...PREAMBLE, ...main, [summary, { kind: "end" } as const]];
  const entries: number[] = [];
  for (const body of subroutines) {
    // Mostly its first line, and now and then its second.
    entries.push(rows.length, rows.length, rows.length + Math.min(body.length, 1));
    rows.push(...body, [{ kind: "return" }]);
  }
  const lineAt = (row: number) => 10 * (((row % rows.length) + rows.length) % rows.length) + 10;
  return rows.map((statements, row) => {
    // A subroutine mostly calls later ones, or few programs would end.
    const later = entries.filter((entry) => entry > row);
    const callee = (index: number) =>
      index < 11 ? (later[index % later.length] ?? rows.length - 1) : entries[row % entries.length];
    const landing = (to: number) => (isWild || isSoundJump(rows, row, to) ? to : row + 1);
    const resolve = (calls: boolean) => (line: number) =>
      lineAt(calls ? callee(line) : landing(row + line));
    return {
      number: lineAt(row),
      statements: withFuel(statements, isWild).map((each): Statement => {
        if (each.kind === "print") return { ...each, text: each.text || `L${lineAt(row)}` };
        if (each.kind === "on") return { ...each, lines: each.lines.map(resolve(each.calls)) };
        if (each.kind !== "goto" && each.kind !== "gosub") return each;
        return { ...each, line: resolve(each.kind === "gosub")(each.line) };
      }),
    };
  });
}

const plainPrograms = fc
  .tuple(passage(3), fc.array(passage(1), { minLength: 1, maxLength: 4 }), fc.nat(2))
  .map(([main, subroutines, style]) => numbered(main, subroutines, style === 0));

/** Programs short enough that a few slips among their lines are likely to be met. */
export const shortPrograms = fc
  .tuple(passage(2), fc.array(passage(1), { minLength: 1, maxLength: 3 }), fc.boolean())
  .map(([main, subroutines, isWild]) => numbered(main, subroutines, isWild));

export const programs = weighted([3, plainPrograms], [1, withHandlers(plainPrograms)]);

/** Programs long enough to be cut into functions, and sound enough to run to their end. */
export const longPrograms = fc
  .tuple(
    fc.array(passage(2), { minLength: 6, maxLength: 12 }),
    fc.array(passage(1), { minLength: 2, maxLength: 4 }),
  )
  .map(([passages, subroutines]) => {
    const isStray = (row: Statement[]) =>
      row.length > 1 && /return|end|clear|dim|next/.test(row.at(-1)!.kind);
    const tame = (rows: Statement[][]) =>
      rows.map((row) => (isStray(row) ? row.with(-1, { kind: "restore" }) : row));
    return numbered(tame(passages.flat()), subroutines.map(tame), false);
  });

/** Long programs of nothing but jumps, each going between `nearest` and `farthest` lines on. */
export function thickets(length: number, nearest: number, farthest: number) {
  const jumps = fc.array(fc.integer({ min: nearest, max: farthest }), {
    minLength: length,
    maxLength: length,
  });
  const chance: Statement = { kind: "if", condition: binary(roll(4, 0), "=", number(1)) };
  const print: Statement = { kind: "print", text: "", values: [] };
  return fc.noBias(jumps).map((distances) => {
    const rows = distances.flatMap((line, at): Statement[][] => {
      const within = Math.max(-2 * at, Math.min(line, 2 * (length - at)));
      return [[chance, { kind: "goto", line: within }], [print]];
    });
    return numbered(rows, [[]], true);
  });
}

const ANSWERS = [
  "1",
  "3,2",
  "",
  "0",
  "2.5",
  "X",
  "4",
  "1",
  "",
  "2",
  "0",
  "3",
  "1",
  "2",
  '"A"B',
  "",
];
export const SCRIPT = { input: [...ANSWERS, ...ANSWERS.toReversed()], keys: "AB2BAB" };
