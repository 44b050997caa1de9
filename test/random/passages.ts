// The passages that become functions and tables: menus, choices, searches, texts and repeats.
import fc from "fast-check";
import {
  atom,
  binary,
  comparison,
  formula,
  number,
  roll,
  scalar,
  small,
  stringTarget,
  variable,
  weighted,
} from "./formulas.ts";
import type { Formula, Statement, Target } from "./language.ts";

type Rows = Statement[][];

const say = (text: string, ...values: Formula[]): Statement => ({ kind: "print", text, values });
const store = (target: Target, value: Formula): Statement => ({ kind: "let", target, value });
const skip = (rows: number): Statement => ({ kind: "goto", line: rows });
const when = (condition: Formula, then: Statement): Statement[] => [
  { kind: "if", condition },
  then,
];
const is = (value: Formula, key: number) => binary(value, "=", number(key));
const total = (parts: Rows[]) => parts.reduce((sum, { length }) => sum + length, 0);

/** Arms that each end in a jump past the last, but for those that run on into the next. */
function armsOf(bodies: Rows[], runsOn: number) {
  const arms = bodies.map((body, at) => (at === runsOn ? body : [...body, [skip(0)]]));
  const starts = arms.map((_, at) => total(arms.slice(0, at)));
  const rows = arms.flatMap((arm, at) =>
    at === runsOn ? arm : arm.with(-1, [skip(total(arms.slice(at + 1)) + 1)]),
  );
  return { rows, starts };
}

/** By ON, or by a row of IFs. Any other value gets `rest`. */
function menuOf(value: Formula, bodies: Rows[], rest: Rows, isChain: boolean, runsOn = -1): Rows {
  const { rows, starts } = armsOf([rest, ...bodies], runsOn);
  const arms = starts.slice(1);
  if (!isChain) {
    return [[{ kind: "on", value, calls: false, lines: arms.map((at) => at + 1) }], ...rows];
  }
  return [
    ...arms.map((at, key) => when(is(value, key + 1), skip(arms.length - key + at))),
    ...rows,
  ];
}

const chosen = (rows: (value: Formula) => Rows) =>
  weighted<Rows>(
    [3, scalar.map((held) => [[store(held, roll(6, 0))], ...rows(held)])],
    [1, scalar.map(rows)],
  );

const table = fc
  .tuple(fc.nat(2), scalar, stringTarget, fc.boolean(), fc.nat(3), fc.nat(7))
  .chain(([form, held, text, isChain, rest, longer]) => {
    const pick = (key: number): Statement =>
      [
        say(`PICK ${key}`),
        store(held, number(key * 3)),
        store(text, { kind: "string", text: "ABCDEF"[key] }),
      ][form];
    const bodies = [1, 2, 3, 4].map((key): Rows => {
      const more = key === longer || longer === 7 ? [[say("AND MORE")]] : [];
      return [[pick(key)], ...more];
    });
    const others: Rows = [[], [[pick(0)]], [[say("OTHER", held)]], []][rest];
    return chosen((value) => [...menuOf(value, bodies, others, isChain), [say("", held, text)]]);
  });

const menu = (body: fc.Arbitrary<Rows>) =>
  fc
    .tuple(fc.array(body, { minLength: 3, maxLength: 5 }), fc.boolean(), fc.nat(8), fc.nat(1))
    .chain(([bodies, isChain, runsOn, isLarge]) => {
      const text = Array.from({ length: isLarge * 6 }, () => [say(""), say(""), say("")]);
      const arms = bodies.map((rows) => [[say("")], ...rows, ...text]);
      return chosen((value) => menuOf(value, arms, [], isChain, runsOn));
    });

/** A thicket of tests that leads to one of four passages. */
const choice = fc
  .array(fc.tuple(comparison, fc.nat(7)), { minLength: 6, maxLength: 9 })
  .map((tests): Rows => {
    const { rows, starts } = armsOf(
      [0, 1, 2, 3].map(() => [[say(""), say(""), say(""), say("")]]),
      -1,
    );
    const jumps = tests.map(([test, way], at) => {
      const left = tests.length - at;
      return when(test, skip(way < 4 ? left + starts[way] : Math.min(way - 2, left)));
    });
    return [...jumps, ...rows];
  });

/** A loop that is left early when something is found. */
const search = fc.tuple(atom, small, fc.boolean()).map(([sought, last, showsPlace]): Rows => {
  const place = variable("L");
  const found = [say(""), say(""), say("", ...(showsPlace ? [place] : []))];
  return [
    [{ kind: "for", name: "L", start: number(1), limit: number(last) }],
    when(binary({ kind: "element", name: "T", index: place }, "=", sought), skip(3)),
    [{ kind: "next", name: "L" }],
    [say(""), say(""), say(""), say(""), skip(2)],
    [...found, ...found],
    [say("")],
  ];
});

const paragraph = (body: fc.Arbitrary<Rows>) =>
  fc.tuple(body, small).map(([rows, length]): Rows => {
    const text = Array.from({ length: 2 * length }, () => [say("SOME TEXT")]);
    return [[{ kind: "rem" }], ...text, ...rows, [{ kind: "rem" }]];
  });

/** Arguments and results go by way of variables. */
const calls = fc
  .tuple(scalar, scalar, fc.nat(10), fc.array(formula, { minLength: 2, maxLength: 3 }))
  .map(([given, taken, line, values]): Rows =>
    values.map((value) => [store(given, value), { kind: "gosub", line }, say("", taken)]),
  );

function renamed<Part>(part: Part, old: string, name: string): Part {
  if (Array.isArray(part)) return part.map((one) => renamed(one, old, name)) as Part;
  if (typeof part !== "object" || part === null) return part;
  if ("kind" in part && part.kind === "variable" && "name" in part && part.name === old) {
    return variable(name) as Part;
  }
  const fields = Object.entries(part).map(([key, field]) => [key, renamed(field, old, name)]);
  return Object.fromEntries(fields);
}

/** The same rows three times, with another variable in the place of one. */
const repeat = (statement: fc.Arbitrary<Statement>) =>
  fc
    .tuple(
      scalar,
      fc.array(scalar, { minLength: 3, maxLength: 3 }),
      fc.tuple(comparison, comparison, comparison),
      fc.array(statement, { minLength: 2, maxLength: 3 }),
      fc.nat(2),
    )
    .map(([held, others, tests, statements, form]): Rows => {
      const rows: Rows = [
        [when(tests[0], skip(4)), when(tests[1], skip(3)), when(tests[2], skip(2)), [say("")]],
        [[store(held, roll(5, 0)), ...statements], when(tests[0], say("SO", held))],
        [[...statements, say("LIKE", held)], when(tests[0], store(held, number(2)))],
      ][form];
      const same = rows.map((row) =>
        row.map((one) => (one.kind === "print" && form > 0 ? { ...one, text: "LIKE" } : one)),
      );
      return others.flatMap(({ name }) => [...renamed(same, held.name, name), [say("")]]);
    });

export function passages(body: fc.Arbitrary<Rows>, statement: fc.Arbitrary<Statement>) {
  return weighted<Rows>(
    [2, table],
    [1, menu(body)],
    [1, choice],
    [1, search],
    [2, paragraph(body)],
    [2, calls],
    [3, repeat(statement)],
  );
}
