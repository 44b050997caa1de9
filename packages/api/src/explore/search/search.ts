// The worker's side of `explore`: it tries plays, chooses a few that cover the rest, and shortens them.
import type { Main } from "@ungoto/runtime/hosts";
import type { Endless, ExploreProgress } from "../result.ts";
import type { Brief, Findings } from "./brief.ts";
import { byMerit } from "./corpus.ts";
import { cover, pieceOf, runOnlyBy, type Piece } from "./cover.ts";
import { ENDLESS, Explorer } from "./explorer.ts";
import { statementOf } from "./features.ts";
import { followScript } from "./follow-script.ts";
import { Player } from "./player.ts";
import { Shrinker } from "./shrink.ts";
import { isSensible, playOf, type Trial } from "./trial.ts";

/** Of the budget. */
const SHARES = { search: 0.75, plays: 0.17, crashes: 0.08 };
const REPORTS = 50;
/** An endless play is followed this far beyond its last new statement. */
const FURTHER_STATEMENTS = 1000;

class Search {
  private readonly brief: Brief;
  private readonly player: Player;
  private readonly explorer: Explorer;
  private readonly goals: Set<number>;

  constructor(main: Main, brief: Brief) {
    this.brief = brief;
    this.player = new Player(main, brief);
    this.explorer = new Explorer(this.player, brief);
    this.goals = new Set(brief.goals);
  }

  async run(report: (progress: ExploreProgress) => void): Promise<Findings> {
    const { brief, player, goals } = this;
    await this.explore(report);
    const { trials } = this.explorer.corpus;
    const wanted = new Set(goals);
    const isClean = ({ end }: Trial): boolean => end === "end" || end === "input";
    const piecesOf = (end: Trial["end"]): Piece[] =>
      trials.filter((trial) => trial.end === end).map((trial) => pieceOf(trial, brief));
    // Without its last answer, a trial that goes wrong is a clean one.
    const clean = trials.map((trial) =>
      pieceOf(trial, brief, trial.answers.length - (isClean(trial) ? 0 : 1)),
    );
    const pieces = [...cover(clean, wanted, brief), ...cover(piecesOf("error"), wanted, brief)];
    const stalls = await this.settleStalls(cover(piecesOf("stalled"), wanted, brief));
    const short = await this.shorten([...pieces, ...stalls]);
    const plays = short.filter(({ trial }) => trial.end !== "stalled");
    const endless = short.filter(({ trial }) => trial.end === "stalled");
    return {
      plays: plays.flatMap(({ trial }) =>
        trial.failure && !brief.playsMayFail ? [] : playOf(trial),
      ),
      crashes: await this.shortCrashes(),
      endless: endless.map(({ trial }) => this.describeEndless(trial)),
      reached: new Set(short.flatMap(({ statements }) => statements)),
      steps: player.steps,
      tries: player.tries,
    };
  }

  private async explore(report: (progress: ExploreProgress) => void): Promise<void> {
    const { explorer } = this;
    const { corpus } = explorer;
    const { budget, reachable } = this.brief;
    let reportsAt = 0;
    while (explorer.spent < budget * SHARES.search && !explorer.isDone) {
      await explorer.tryNext();
      const steps = explorer.spent;
      if (steps < reportsAt) continue;
      reportsAt = steps + budget / REPORTS;
      const reached = corpus.reachedCount;
      const crashes = corpus.crashes.size;
      report({
        steps: Math.min(steps, budget),
        budget,
        reached,
        reachable: reachable.size,
        crashes,
      });
    }
  }

  /** The stalls that alone reach something are run on, to see whether they end. Known loops join them. */
  private async settleStalls(needed: Piece[]): Promise<Piece[]> {
    const { corpus, endless } = this.explorer;
    const settled: Trial[] = [];
    for (const { trial } of needed) {
      const isKnown = endless.has(trial.loop as number);
      settled.push(isKnown ? trial : await this.playOnly(trial, trial.answers.length));
      corpus.add(settled[settled.length - 1]);
    }
    for (const [loop, trial] of corpus.stalls) {
      if (endless.has(loop) && !settled.some((other) => other.loop === loop)) settled.push(trial);
    }
    return settled.map((trial) => pieceOf(trial, this.brief));
  }

  private describeEndless(trial: Trial): Endless {
    return {
      play: playOf(trial),
      line: this.brief.plan.statements[trial.loop as number].line,
      sensible: isSensible(trial),
      statements: trial.statementsToLastNew + FURTHER_STATEMENTS,
    };
  }

  /** Each keeps only what no other runs. The last were chosen for the least, so they go first. */
  private async shorten(chosen: Piece[]): Promise<Piece[]> {
    const { brief, player, goals } = this;
    const stopsAt = player.steps + brief.budget * SHARES.plays;
    let pieces = chosen;
    for (const [index, piece] of [...chosen.entries()].reverse()) {
      const own = new Set(runOnlyBy(piece, pieces, goals));
      const { trial } = piece;
      const isEndless = trial.end === "stalled" && piece.length === trial.answers.length;
      if (own.size === 0 && !isEndless) {
        pieces = pieces.filter((other) => other !== piece);
        continue;
      }
      const marksIn = ({ marks }: Trial): Trial["marks"] =>
        marks.filter(({ feature }) => own.has(statementOf(feature, brief.plan) ?? -1));
      const mayFail = trial.end === "error" && piece.length === trial.answers.length;
      const serves = (other: Trial): boolean =>
        marksIn(other).length === own.size && (mayFail || other.end !== "error");
      const length = isEndless
        ? piece.length
        : Math.max(...marksIn(trial).map((it) => it.position));
      const cut = length < trial.answers.length ? await this.playOnly(trial, length) : trial;
      const shrinker = new Shrinker(player, cut, (stopsAt - player.steps) / (index + 1), serves);
      await shrinker.shorten();
      await this.dropSeed(shrinker);
      pieces = pieces.map((other) => (other === piece ? pieceOf(shrinker.trial, brief) : other));
    }
    return pieces;
  }

  private playOnly({ seed, answers }: Trial, length: number): Promise<Trial> {
    return this.player.play({
      seed,
      answer: followScript(answers.slice(0, length)),
      patience: ENDLESS,
    });
  }

  private async dropSeed(shrinker: Shrinker): Promise<void> {
    const { seed, answers } = shrinker.trial;
    if (seed !== undefined && !this.brief.fixed)
      await shrinker.attempt(answers, { seed: undefined });
  }

  private async shortCrashes(): Promise<Findings["crashes"]> {
    const { brief, player, explorer } = this;
    const { corpus } = explorer;
    const steps = (brief.budget * SHARES.crashes) / corpus.crashes.size;
    const trials: Trial[] = [];
    for (const [crash, trial] of corpus.crashes) {
      const shrinker = new Shrinker(
        player,
        trial,
        steps,
        (it) => corpus.crashOf(it) === crash && (isSensible(it) || !isSensible(trial)),
      );
      await shrinker.shorten();
      await shrinker.makeSensible(explorer);
      await shrinker.lowerNumbers();
      await this.dropSeed(shrinker);
      trials.push(shrinker.trial);
    }
    return trials.sort(byMerit).flatMap((trial) => {
      const { failure, lastStatement } = trial;
      const lastLine = brief.plan.statements[lastStatement].line;
      return failure ? { play: playOf(trial), sensible: isSensible(trial), failure, lastLine } : [];
    });
  }
}

export function search(
  main: Main,
  brief: Brief,
  report: (progress: ExploreProgress) => void,
): Promise<Findings> {
  return new Search(main, brief).run(report);
}
