import { DIALECTS } from "@ungoto/api";
import type { Dialect } from "../../packages/syntax/src/dialects/dialect.ts";
import { dialectOf } from "../../packages/syntax/src/dialects/registry.ts";
import { createHash } from "node:crypto";
import type { Trial } from "./seeds.ts";

/** Choices that depend only on a seed, so that any trial of a run can be made again alone. */
class Dice {
  private rolls = 0;
  private readonly seed: string;

  constructor(seed: string) {
    this.seed = seed;
  }

  below(limit: number) {
    return (
      createHash("sha1").update(`${this.seed} ${this.rolls++}`).digest().readUInt32LE() % limit
    );
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.below(items.length)];
  }
}

const TOKEN = /[A-Za-z]+[$%#!&]?|[\d.]+|"[^"\n]*"|[^]/g;
const NUMBERS = "0 1 -1 2.5 255 32768 1E38 1E-39 1D99 .1# X I% D# A(I) -X X=1 X<Y RND(1)".split(
  " ",
);
const STRINGS = ['""', '"A"', '"*/`${"', "A$", "B$(1)", 'A$+"X"'];
const TARGETS = ["X", "I%", "D#", "A$", "A(I)", "B$(1)"];
const MARKS = [...`()",;:=<>+-*/^$%#&'.@? `, "\n"];

/** Something to write for a word of a command's pattern, or for a function's parameter. */
function valueFor(word: string, dice: Dice, dialect: Dialect): string {
  if (dice.below(6) === 0 && /^(number|any|string)$/.test(word)) return callOf(dice, dialect);
  if (word === "string" || word === "text") return dice.pick(STRINGS);
  if (word === "any" || word === "plain") return dice.pick([...NUMBERS, ...STRINGS]);
  if (/^(target|variable|listed|name)$/.test(word)) return dice.pick(TARGETS);
  if (word === "array") return dice.pick(["A", "B$"]);
  if (word === "line") return dice.pick(["10", "20", "30"]);
  if (word === "point") return `(${dice.pick(NUMBERS)},1)`;
  if (/^('|=.|true$|false$)/.test(word)) return "";
  return /^[a-z]/.test(word) ? dice.pick(NUMBERS) : dice.pick(word.replace(/\?$/, "").split("|"));
}

function callOf(dice: Dice, dialect: Dialect): string {
  const [name, signatures] = dice.pick(Object.entries(dialect.functions));
  const values = (dice.pick(signatures)?.takes ?? []).map((kind) => valueFor(kind, dice, dialect));
  if (name in dialect.grammar.precedence) return `(${values.join(` ${name} `)})`;
  return values.length === 0 ? name : `${name.replace("(", "")}(${values.join(",")})`;
}

/** Made from the dialect's own tables, so that every command and function is reached. */
function statementOf(dice: Dice, dialect: Dialect) {
  if (dice.below(3) === 0) {
    const lead = dice.pick(["PRINT ", `LET ${dice.pick(TARGETS)}=`, "IF "]);
    return `${lead}${callOf(dice, dialect)}${lead === "IF " ? " THEN 20" : ""}`;
  }
  const groups: string[][] = [[]];
  for (const word of dice.pick(dialect.commands).pattern.split(" ")) {
    if (word === "[" || word === "{") groups.push([]);
    else if (word === "]" || word === "}") {
      const optional = groups.pop()!;
      if (dice.below(3) > 0) groups.at(-1)!.push(...optional);
    } else groups.at(-1)!.push(valueFor(word, dice, dialect));
  }
  return groups.flat().join(" ");
}

/** Deletes, replaces or inserts one part. */
function spliced(parts: string[], dice: Dice, fresh: string) {
  const kind = dice.below(4);
  return parts.toSpliced(dice.below(parts.length + 1), kind < 3 ? 1 : 0, kind > 0 ? fresh : "");
}

type Mutation = (text: string, dice: Dice, dialect: Dialect, donor: string) => string;

const changeByte: Mutation = (text, dice) =>
  spliced([...text], dice, String.fromCharCode(dice.below(256))).join("");

const cutShort: Mutation = (text, dice) => text.slice(0, dice.below(text.length + 1));

const changeToken: Mutation = (text, dice, dialect) => {
  const tokens = text.match(TOKEN) ?? [""];
  const fresh = dice.pick(dice.pick([tokens, dialect.tokens.keywords, NUMBERS, STRINGS, MARKS]));
  return spliced(tokens, dice, fresh).join("");
};

/** Swaps a number or a name for another, which mostly leaves a program that parses. */
const changeValue: Mutation = (text, dice, dialect) => {
  const found = [...text.matchAll(/(?<!^)\b(\d+|[A-Za-z])\b(?![$%#&(])/gm)];
  if (found.length === 0) return text;
  const { 0: old, index } = dice.pick(found);
  const lines = text.match(/^\d+/gm) ?? NUMBERS;
  const fresh = old.length > 1 ? dice.pick(lines) : valueFor("number", dice, dialect);
  return text.slice(0, index) + fresh + text.slice(index + old.length);
};

/** A line keeps its number, and gains or is replaced by a statement. */
function changeLine(statement: Mutation): Mutation {
  return (text, dice, dialect, donor) => {
    const rows = text.split("\n");
    const at = dice.below(rows.length);
    const [, number, old] = /^(\d* ?)([^]*)/.exec(rows[at])!;
    const fresh = statement(text, dice, dialect, donor);
    rows[at] = number + dice.pick([fresh, `${fresh}:${old}`, `${old}:${fresh}`]);
    return rows.join("\n");
  };
}

const moveLine: Mutation = (text, dice) => {
  const rows = text.split("\n");
  return spliced(rows, dice, dice.pick(rows)).join("\n");
};

const borrowStatement = changeLine((text, dice, _, donor) =>
  dice.pick(dice.pick([text, donor]).split(/:|\n\d* ?/)).replace(/^\d+ /, ""),
);

const inventStatement = changeLine((_, dice, dialect) => statementOf(dice, dialect));

const MUTATIONS = [
  ...[changeByte, changeByte, cutShort, changeToken, changeToken, moveLine],
  ...[changeValue, borrowStatement, inventStatement].flatMap((each) => [each, each, each]),
];

/** One of the seeds with a few changes, to be read as its own dialect, another, or by detection. */
export function mutant(seeds: Trial[][], seed: number, index: number): Trial {
  const dice = new Dice(`${seed} ${index}`);
  const original = dice.pick(dice.pick(seeds));
  const own = original.dialect;
  const dialect = dice.pick([
    own,
    own,
    own,
    own,
    dice.pick(DIALECTS),
    dice.pick(DIALECTS),
    undefined,
  ]);
  const rules = dialectOf(dialect ?? own ?? "altair");
  let { content } = original;
  for (let left = 1 + dice.below(5); left > 0; left--) {
    content = dice.pick(MUTATIONS)(content, dice, rules, dice.pick(dice.pick(seeds)).content);
  }
  return { content, dialect };
}
