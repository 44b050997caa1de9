import { runsOf } from "@ungoto/base";
import type { SourceStatement } from "@ungoto/lower/ir";
import { shared, type Subject } from "../subject.ts";
import type { Jump } from "./written.ts";
import { oneDigitOff, oneSlipOff } from "./look-alikes.ts";

/** A run of statements that nothing leads to. */
export interface Stranded {
  statements: SourceStatement[];
  /** It is only jumps and ENDs, such as are written for safety, or else refused statements. */
  isTrivial: boolean;
  /** The jump that was most likely meant to reach it. */
  suspect?: Suspect;
}

export interface Suspect {
  jump: Jump;
  proposed: number;
  /** No other jump comes close, and more speaks for it than its digits. */
  isClear: boolean;
}

const TRIVIAL = new Set(["GOTO", "END", "STOP", "RETURN"]);
const MOST_CANDIDATES = 200;
/** In the points of `plausibility`. */
const [WORTH_NAMING, CONVINCING, CLEAR_LEAD] = [-3, 0, 1];

export const strandedIn = shared((subject): Stranded[] => {
  const { text, isReached } = subject;
  const lost = text.code.filter((statement) => !isReached(statement));
  const runs = runsOf(lost, (last, statement) => text.beside(last, 1) === statement);
  return runs.map((statements) => ({
    statements,
    isTrivial: statements.every(
      (each) => TRIVIAL.has(each.keyword) || subject.mended.broken.has(each),
    ),
    suspect: suspectFor(subject, statements),
  }));
});

/** The reachable jumps, by the place in the code at which they come down. */
const arrivalsOf = shared((subject) =>
  subject.byLanding(subject.jumps.filter(({ statement }) => subject.isReached(statement))),
);

/** The lines at which a run could be entered: its first, and the remarks above that. */
function entrances({ program, text }: Subject, head: SourceStatement): number[] {
  const lines: number[] = [];
  for (let index = head.index; index >= 0; index--) {
    const { number } = program.statements[index].line;
    if (text.landing(number) !== text.positionOf(head)) break;
    lines.push(number);
  }
  return [...new Set(lines)];
}

function suspectFor(subject: Subject, run: SourceStatement[]): Suspect | undefined {
  const { text } = subject;
  const named = (line: number): Jump[] =>
    (arrivalsOf(subject).get(text.landing(line)) ?? [])
      .slice(0, MOST_CANDIDATES)
      .filter(({ target }) => target.line === line);
  if (run.every(({ keyword }) => keyword !== "GOTO" && TRIVIAL.has(keyword))) return undefined;
  // Rows have no digits to mistype.
  if (run[0].line.isRow) return undefined;
  const returns = run.some(({ keyword }) => keyword === "RETURN");
  const candidates = entrances(subject, run[0]).flatMap((proposed) =>
    [oneDigitOff, oneSlipOff].flatMap((linesLike, handicap) =>
      linesLike(proposed, text)
        .flatMap(named)
        .map((jump) => {
          return {
            jump,
            proposed,
            points: plausibility(subject, jump, run[0], returns) - handicap,
          };
        }),
    ),
  );
  const [best, ...others] = candidates.sort((first, second) => second.points - first.points);
  if (!best || best.points < WORTH_NAMING) return undefined;
  const rival = others.find(({ jump }) => jump.statement !== best.jump.statement);
  const isClear = best.points >= CONVINCING && (!rival || best.points - rival.points >= CLEAR_LEAD);
  return { jump: best.jump, proposed: best.proposed, isClear };
}

/** Each point roughly doubles the odds that the jump was meant for `head`. */
function plausibility(
  subject: Subject,
  jump: Jump,
  head: SourceStatement,
  returns: boolean,
): number {
  const { text, isReached, flow } = subject;
  const [own, meant] = [text.positionOf(jump.statement), text.positionOf(head)];
  const landing = text.landing(jump.target.line);
  const others = (arrivalsOf(subject).get(landing) ?? [])
    .slice(0, MOST_CANDIDATES)
    .filter((other) => other !== jump);
  const above = text.code[landing - 1];
  const isFallenInto = !above || (isReached(above) && !text.isTerminator(above));
  // Mending one line must not strand another.
  if (!isFallenInto && others.length === 0) return -Infinity;
  // Nor would anyone write a GOTO to the very next statement.
  if (meant === own + 1 && jump.statement.keyword !== "ON") return -Infinity;
  const isAlone = !others.some(({ calls }) => calls === jump.calls);
  if (jump.calls) {
    if (!returns) return -Infinity;
    return (
      (isAlone ? 1 : -1) +
      (isFallenInto ? 2 : 0) +
      (isAlone && others.length > 0 ? 1 : 0) +
      (jump.to && !flow.returning.has(jump.to) ? 4 : 0)
    );
  }
  const isAhead = meant > own;
  const between = isAhead && meant - own < 40 ? text.code.slice(own + 1, meant - 1) : undefined;
  const isChoice = !text.isTerminator(jump.statement);
  const signs: [holds: boolean, points: number][] = [
    [true, 2 - Math.log2(Math.abs(meant - own) + 1) / 1.5],
    [!isAhead, -2],
    [isAlone, 2],
    // The run is the other arm of this test.
    [isChoice && between?.some((statement) => text.isTerminator(statement)) === false, 2],
    [others.some(({ statement }) => statement === jump.statement), 3],
    [Math.abs(landing - own) > Math.abs(meant - own), 1],
    [landing === own + 1, 1],
    [keepsOrder(jump, head), 1],
  ];
  return signs.reduce((sum, [holds, points]) => (holds ? sum + points : sum), 0);
}

/** Whether an ON's list would rise through this place. */
function keepsOrder({ statement: { jumps }, target }: Jump, { line }: SourceStatement): boolean {
  const place = jumps.indexOf(target);
  const [before, after] = [jumps[place - 1]?.line ?? 0, jumps[place + 1]?.line ?? Infinity];
  return jumps.length > 1 && before < line.number && line.number < after;
}
