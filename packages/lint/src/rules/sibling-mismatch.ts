import { groupBy } from "@ungoto/base";
import type { SourceStatement } from "@ungoto/lower/ir";
import { at, note, replacing, shown, within, type Spot } from "../findings.ts";
import type { Finding, Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";

/** In statements. */
const [LONGEST_PASSAGE, FARTHEST_INPUT] = [4, 100];
/** By how many characters twin statements can differ in length. */
const SLACK = 6;

export const siblingMismatch: Rule = {
  name: "sibling-mismatch",
  severity: "warning",
  what: "Two adjacent passages are the same but for their names and constants, and one name breaks the pattern. Either it has been replaced in all places but one, or two answers to one INPUT are looked up in different arrays.",
  why: "The second passage was copied from the first, and was changed too little or too much.",
  example: {
    listing: ["10 INPUT X,Y", "20 IF X>8 THEN X=X-8", "30 IF Y>8 THEN Y=X-8", "40 PRINT X;Y"],
    patch: ["30 IF Y>8 THEN Y=Y-8"],
  },
  *check(subject) {
    const { code } = subject.text;
    for (let size = 1; size <= LONGEST_PASSAGE; size++) {
      let alike = 0;
      for (let end = size + 1; end <= code.length; end++) {
        alike = seemAlike(code[end - 1 - size], code[end - 1]) ? alike + 1 : 0;
        const pairs = alike >= size && namesOfTwins(subject, code.slice(end - 2 * size, end));
        if (!pairs) continue;
        const finding =
          leftBehind(subject, pairs) ??
          leftBehind(
            subject,
            pairs.map(([one, other]) => [other, one]),
          ) ??
          partedAnswers(subject, pairs, code[end - 2 * size]);
        if (finding) yield finding;
      }
    }
  },
};

/** An array's `name` ends in `()`. */
type Mention = Spot & { name: string; isTarget: boolean };
type Pair = [Mention, Mention];

/** Spares most statements being split into tokens. */
function seemAlike(one: SourceStatement, other: SourceStatement): boolean {
  const growth = other.end - other.start - (one.end - one.start);
  return one.keyword === other.keyword && Math.abs(growth) <= SLACK;
}

/** The names that stand in the same places, if the two halves differ only in names and constants. */
function namesOfTwins({ text }: Subject, statements: SourceStatement[]): Pair[] | undefined {
  const pairs: Pair[] = [];
  const size = statements.length / 2;
  // Such a start belongs to what stands above.
  if (statements[0].keyword === "NEXT" || (size > 1 && text.guardOf(statements[0]))) return;
  for (let index = 0; index < size; index++) {
    const twins = [statements[index], statements[index + size]];
    const [ours, theirs] = twins.map((statement) => text.tokensOf(statement));
    if (ours.length !== theirs.length) return undefined;
    for (const [place, { kind, text: word }] of ours.entries()) {
      const isFree = kind === "name" || kind === "number" || kind === "string";
      if (kind !== theirs[place].kind || (!isFree && word !== theirs[place].text)) return undefined;
      if (kind !== "name") continue;
      const brackets = ours[place + 1]?.text === "(" ? "()" : "";
      const [one, other] = [ours[place], theirs[place]].map((token, side) => ({
        ...within(twins[side], token),
        name: text.significant(token.text) + brackets,
        isTarget:
          twins[side].keyword === "LET" && ours.findIndex((one) => one.kind === "name") === place,
      }));
      pairs.push([one, other]);
    }
  }
  return pairs;
}

/** A name that the copy replaces with a new one in several places, and keeps in just one. */
function leftBehind(subject: Subject, pairs: Pair[]): Finding | undefined {
  const originals = groupBy(pairs, ([{ name }]) => name);
  for (const [name, places] of originals) {
    const copies = groupBy(places, ([, copy]) => copy.name);
    const [kept = [], changed] = [
      copies.get(name),
      [...copies.values()].find(([[, it]]) => it.name !== name),
    ];
    if (copies.size !== 2 || kept.length !== 1 || !changed || changed.length < 2) continue;
    const [[model, stray]] = kept;
    const [[, meant]] = changed;
    // Rows of stores change their targets as a matter of course, and one may copy from another.
    const isRead = ([, copy]: Pair): boolean => !copy.isTarget;
    if (originals.has(meant.name) || !kept.every(isRead) || !changed.some(isRead)) continue;
    return {
      ...at(stray),
      message: `Was ${meant.name} meant? Everywhere else that the twin passage has ${name}, this one has ${meant.name}.`,
      related: [note(model, "This is its twin.")],
      fix: replacing(subject, [stray], shown(subject, meant)),
    };
  }
  return undefined;
}

/** The twins work on one array, and differ in just two answers and the arrays that they pick from. */
function partedAnswers(
  subject: Subject,
  pairs: Pair[],
  first: SourceStatement,
): Finding | undefined {
  const isArray = ([{ name }]: Pair): boolean => name.endsWith("()");
  const differing = pairs.filter(([one, other]) => one.name !== other.name);
  const [arrays, answers] = differing;
  if (differing.length !== 2 || !isArray(arrays) || isArray(answers)) return undefined;
  if (pairs.filter(isArray).length < 2) return undefined;
  const { text } = subject;
  const answersAt = (statement: SourceStatement): Mention[] => {
    const stored = subject.stepsOf(statement).flatMap((step) => subject.replacesAt(step));
    return answers.filter(({ name }) => stored.some((it) => text.significant(it.name) === name));
  };
  const position = text.positionOf(first);
  const input = text.code
    .slice(Math.max(position - FARTHEST_INPUT, 0), position)
    .findLast((statement) => answersAt(statement).length > 0);
  if (input?.keyword !== "INPUT" || answersAt(input).length < 2) return undefined;
  return {
    ...at(arrays[0]),
    message: `${answers[0].name} and ${answers[1].name} come from one INPUT, but this looks in ${arrays[0].name} and its twin in ${arrays[1].name}.`,
    related: [note(arrays[1], "This is its twin."), note(input, "Both are read here.")],
  };
}
