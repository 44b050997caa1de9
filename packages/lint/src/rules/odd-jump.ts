import { groupBy, type Related } from "@ungoto/base";
import { textOf, type SourceStatement } from "@ungoto/lower/ir";
import { overwriters } from "../analysis/fates.ts";
import { oneDigitOff } from "../analysis/look-alikes.ts";
import type { Jump } from "../analysis/written.ts";
import { blaming, linesOf, note, shown } from "../findings.ts";
import type { Finding, Rule } from "../rule.ts";
import { shared, type Subject } from "../subject.ts";

/** How many statements before two jumps must be the same for their passages to be parallel. */
const CONTEXT = 3;
/** How many statements ahead a jump can go and still be part of its passage. */
const [NEAREST, FARTHEST] = [2, 8];
/** The odd jump must be outvoted by this many to one. */
const MAJORITY = 3;
const PARALLELS_SHOWN = 3;

export const oddJump: Rule = {
  name: "odd-jump",
  severity: "warning",
  what: "A jump differs from those in parallel passages. The same statements stand in several places, and all the jumps but one skip the same statements or go to the same line. The finding ranks higher if the jump also wastes a value just stored, or comes down just after a store that other jumps go through. With one parallel passage and no other sign, not even a target one digit off, it is info.",
  why: "Listings repeat themselves, and a wrong target that happens to exist stops nothing: the program only misbehaves now and then.",
  example: {
    listing: [
      "10 INPUT A,B",
      "20 IF A>0 THEN 50",
      "30 A=1: GOTO 60",
      "50 A=A*2",
      "60 PRINT A: A=B",
      "70 IF A>0 THEN 85",
      "80 A=1: GOTO 20",
      "85 A=A*2",
      "90 PRINT A",
    ],
    patch: ["80 A=1: GOTO 90"],
  },
  explains: ["dead-store", "missed-line", "idle-jump"],
  *check(subject) {
    const jumps = subject.jumps.filter(
      ({ statement, to }) =>
        to && !statement.line.isRow && statement.keyword === "GOTO" && subject.isReached(statement),
    );
    const reported = new Set<Jump>();
    for (const oddity of [...oddDistances(subject, jumps), ...oddTargets(subject, jumps)]) {
      if (!reported.has(oddity.jump)) yield report(subject, oddity);
      reported.add(oddity.jump);
    }
  },
};

interface Oddity {
  jump: Jump;
  parallels: Jump[];
  proposed: number;
  /** What the parallel jumps do. */
  habit: string;
}

/** A statement without its blanks or the lines that it names. */
function wordsOf({ text }: Subject, statement: SourceStatement, keepsNames: boolean): string {
  if (statement.keyword === "GOTO") return "GOTO";
  let words = "";
  for (const { kind, start, text: word } of text.tokensOf(statement)) {
    if (word === "LET" || word === "THEN" || statement.jumps.some((it) => it.start === start))
      continue;
    words += kind === "name" && !keepsNames ? " name" : ` ${word}`;
  }
  return words;
}

/** Parallel jumps skip the same few statements, and this one, which has them too, does not. */
function oddDistances(subject: Subject, jumps: Jump[]): Oddity[] {
  const { text } = subject;
  const known = new Map<string, string>();
  const wordsAt = ({ statement }: Jump, offset: number): string => {
    const other = text.beside(statement, offset);
    if (!other) return "";
    // The same text has the same words, and listings repeat themselves.
    const words = known.get(textOf(other)) ?? wordsOf(subject, other, true);
    known.set(textOf(other), words);
    return words;
  };
  const landingOf = ({ target }: Jump): number => text.landing(target.line);
  const distanceOf = (jump: Jump): number => landingOf(jump) - text.positionOf(jump.statement);
  // Groups are split one statement at a time, so few statements are ever read.
  const split = (groups: Jump[][], offset: number, least: number): Jump[][] => {
    const canVote = (jump: Jump): boolean =>
      distanceOf(jump) >= least && distanceOf(jump) <= FARTHEST;
    const isOpen = (group: Jump[]): boolean =>
      group.some(canVote) && group.some((jump) => distanceOf(jump) !== distanceOf(group[0]));
    return groups
      .filter(isOpen)
      .flatMap((group) => [...groupBy(group, (it) => wordsAt(it, offset)).values()])
      .filter(isOpen);
  };
  let alike = [jumps];
  for (let offset = -1; offset >= -CONTEXT; offset--) alike = split(alike, offset, NEAREST);
  const oddities: Oddity[] = [];
  for (const clones of alike) {
    const [byTarget, byDistance] = [subject.byLanding(clones), groupBy(clones, distanceOf)];
    const alliesOf = (jump: Jump): number =>
      Math.max(
        byTarget.get(landingOf(jump))?.length ?? 1,
        byDistance.get(distanceOf(jump))?.length ?? 1,
      ) - 1;
    let groups = [clones];
    for (let distance = NEAREST; distance <= FARTHEST; distance++) {
      groups = split(groups, distance - 1, distance);
      const habit = `the jump skips just the next ${distance > 2 ? `${distance - 1} statements` : "statement"}`;
      for (const group of groups) {
        const parallels = group.filter((jump) => distanceOf(jump) === distance);
        for (const jump of group) {
          if (distanceOf(jump) === distance || parallels.length <= alliesOf(jump) * MAJORITY)
            continue;
          const landing = text.beside(jump.statement, distance);
          if (!landing || text.code[text.landing(landing.line.number)] !== landing) continue;
          oddities.push({ jump, parallels, proposed: landing.line.number, habit });
        }
      }
    }
  }
  return oddities.sort((first, second) => first.jump.statement.index - second.jump.statement.index);
}

/** After the same test with the same target, parallel jumps go to one line and this to another. */
function* oddTargets(subject: Subject, jumps: Jump[]): Generator<Oddity> {
  const { text } = subject;
  const afterTests = jumps.filter(
    ({ statement }) =>
      text.isTerminator(statement) &&
      text.beside(statement, -1)?.keyword === "GOTO" &&
      text.beside(statement, -2)?.keyword === "IF",
  );
  const testOf = (jump: Jump): string =>
    wordsOf(subject, text.beside(jump.statement, -2) as SourceStatement, false);
  const exitOf = ({ statement }: Jump): unknown => text.beside(statement, -1)?.jumps[0]?.line;
  const groups = [...groupBy(afterTests, exitOf).values()]
    .filter(({ length }) => length > 2)
    .flatMap((group) => [...groupBy(group, testOf).values()]);
  for (const group of groups) {
    const camps = [...subject.byLanding(group).values()];
    const [odd, parallels] = camps.sort((first, second) => first.length - second.length);
    if (camps.length !== 2 || odd.length > 1 || parallels.length < 2) continue;
    const proposed = parallels[0].target.line;
    if (text.landing(proposed) === text.positionOf(odd[0].statement) + 1) continue;
    yield { jump: odd[0], parallels, proposed, habit: `the jump goes to ${proposed}` };
  }
}

function report(subject: Subject, oddity: Oddity): Finding {
  const { jump, parallels, proposed, habit } = oddity;
  const signs = [...skippedStore(subject, jump), ...wastedStore(subject, oddity)];
  const places = linesOf(parallels.map(({ statement }) => statement));
  // Two passages that differ may well be meant to.
  const isSlight =
    parallels.length + signs.length < 2 &&
    !oneDigitOff(jump.target.line, subject.text).includes(proposed);
  const passages = parallels.length > 1 ? "passages" : "passage";
  return {
    ...blaming(subject, jump, proposed),
    message: `This jump to ${jump.target.line} was probably meant for ${proposed}. In the parallel ${passages} at ${places}, ${habit}.`,
    related: [
      ...parallels
        .slice(0, PARALLELS_SHOWN)
        .map(({ statement, target }) => note(statement, `A parallel jump, to ${target.line}.`)),
      ...signs,
    ],
    ...(isSlight && { severity: "info" }),
    signs: Math.min(parallels.length, MAJORITY) + signs.length,
  };
}

const arrivalsOf = shared((subject) => subject.byLanding(subject.jumps));

/** Nothing else jumps to its target, which follows a store that other jumps go through. */
function skippedStore(subject: Subject, jump: Jump): Related[] {
  const entered = arrivalsOf(subject);
  const landing = subject.text.landing(jump.target.line);
  const store = subject.text.code[landing - 1];
  const others = entered.get(landing - 1)?.map(({ statement }) => statement);
  if (!others || store.keyword !== "LET" || entered.get(landing)?.length !== 1) return [];
  const message = `It skips this store, which is where the jumps in ${linesOf(others)} come in.`;
  return [note(store, message)];
}

/** What is stored just before the jump is lost where it goes, and used where it should go. */
function wastedStore(subject: Subject, { jump, proposed }: Oddity): Related[] {
  const store = subject.text.beside(jump.statement, -1);
  if (store?.keyword !== "LET") return [];
  const [variable] = subject.replacesAt(subject.stepsOf(store)[0]);
  const lost = variable && overwriters(subject, variable, [jump.from]);
  const meant = subject.startOf(proposed);
  if (!lost || !meant || overwriters(subject, variable, [meant])) return [];
  const fate =
    lost.length > 0
      ? `is overwritten in ${linesOf(lost.map(({ origin }) => origin))} before it is read`
      : "is never read";
  return [note(store, `As the jump stands, ${shown(subject, store)} ${fate}.`)];
}
