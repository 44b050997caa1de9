import { answerOf, Answers } from "./answers.ts";
import type { Brief } from "./brief.ts";
import { spellNumber } from "./clues.ts";
import { Corpus, type Lead, type NearMiss } from "./corpus.ts";
import { Dice } from "./dice.ts";
import { EdgeCases } from "./edge-cases.ts";
import { followScript } from "./follow-script.ts";
import type { Player } from "./player.ts";
import { isSensible, type Answer, type Trial } from "./trial.ts";

/** A program that takes this many steps without a question is taken to be endless. */
export const ENDLESS = 4_000_000;
export const LEAST_PATIENCE = 40_000;
/** How many stalls are given the time to show whether they end. */
const MOST_LONG_TRIES = 3;
/** A key counts for less than a line, since a game may look for one many times a move. */
const KEY_WEIGHT = 0.2;
const LONGEST_PLAY = 500;
/** Of what follows a lead, which is paid whichever is chosen. */
const USUAL_COST = 10_000;
/** The search ends after this share of its budget has brought nothing new. */
const [IDLE, IDLE_WHEN_ALL_RAN] = [0.4, 0.15];
const MOST_REPEATS = 32;
const SEEDS = 9999;
const SECANT_STEPS = 5;

/** Tries one thing after another, each a change to a trial that got somewhere. */
export class Explorer {
  readonly corpus: Corpus;
  readonly answers: Answers;
  /** The loops that were run for long and did not end. */
  readonly endless = new Set<number>();
  /** The steps that it took to tell, which are not charged to the budget. */
  private waited = 0;
  private longTries = 0;
  /** The step at which something new last happened. */
  private lastFound = 0;
  private patience = LEAST_PATIENCE;
  private readonly edges = new EdgeCases();
  private readonly dice = new Dice();
  private readonly player: Player;
  private readonly brief: Brief;

  constructor(player: Player, brief: Brief) {
    this.player = player;
    this.brief = brief;
    this.corpus = new Corpus(brief);
    this.answers = new Answers(this.dice, brief);
  }

  get spent(): number {
    return this.player.steps - this.waited;
  }

  get isDone(): boolean {
    return this.isIdle && this.edges.waiting.length === 0;
  }

  private get isIdle(): boolean {
    const { budget, reachable } = this.brief;
    const share = this.corpus.reachedCount === reachable.size ? IDLE_WHEN_ALL_RAN : IDLE;
    return this.spent - this.lastFound > budget * share;
  }

  async tryNext(): Promise<void> {
    const { dice, corpus, player } = this;
    if (player.tries === 0) return void (await this.play(this.brief.fixed?.seed, [], 40));
    if (corpus.routes.length === 0 || dice.chance(player.tries < 20 ? 0.7 : 0.08)) {
      return void (await this.play(this.anySeed(), [], this.anyLength()));
    }
    if (this.edges.waiting.length > 0 && dice.chance(this.isIdle ? 1 : 0.15)) {
      const [{ seed, script }] = this.edges.waiting.splice(
        dice.between(0, this.edges.waiting.length - 1),
        1,
      );
      return void (await this.play(seed, script, 2));
    }
    const misses = dice.chance(0.4) ? this.openMisses() : [];
    if (misses.length === 0) {
      const route = dice.best(
        corpus.routes,
        16,
        ({ uses, visits, cost }) => (uses + 1) * Math.sqrt(visits) * (cost + USUAL_COST),
      );
      return this.vary(route);
    }
    const miss = dice.best(misses, 4, ({ uses, cost }) => (uses + 1) * (cost + USUAL_COST));
    if (dice.chance(0.3) && (await this.followClue(miss))) return;
    if (dice.chance(0.2) && (await this.homeIn(miss))) return;
    return this.vary(miss);
  }

  private openMisses(): NearMiss[] {
    const { nearMisses } = this.corpus;
    for (const comparison of nearMisses.keys()) {
      if (this.player.hasGoneBothWays(comparison)) nearMisses.delete(comparison);
    }
    return [...nearMisses.values()];
  }

  private anySeed(): number | undefined {
    const { fixed } = this.brief;
    return fixed ? fixed.seed : this.dice.between(1, SEEDS);
  }

  private anyLength(): number {
    return this.dice.pick([2, 2, 5, 5, 15, 15, 40, 120]);
  }

  /** The index of an answer before a position, most often just before. */
  private shortlyBefore(position: number): number {
    return position - (this.dice.chance(0.4) ? 1 : this.dice.scale(position));
  }

  private async vary(lead: Lead): Promise<void> {
    const { dice } = this;
    const { trial, position } = lead;
    lead.uses++;
    let script = trial.answers.slice(0, position);
    let { seed } = trial;
    const way = dice.fraction();
    if (way < 0.12 || (position === 0 && way < 0.6)) {
      seed = this.anySeed();
    } else if (position > 0 && way < 0.27) {
      script = this.withTurnRepeated(script);
    } else if (position > 0 && way < 0.72) {
      script = this.changed(script, trial);
    } else if (way < 0.77) {
      const other = dice.pick(this.corpus.routes).trial.answers;
      const from = other.findIndex(
        ({ question }) => question === trial.answers[position]?.question,
      );
      if (from >= 0) script = script.concat(other.slice(from));
    }
    await this.play(seed, script, this.anyLength());
  }

  /** What got through the last turn may get through many more, as it is or with one change. */
  private withTurnRepeated(script: Answer[]): Answer[] {
    const { dice } = this;
    const { question } = script[script.length - 1];
    const start = script.slice(0, -1).findLastIndex((answer) => answer.question === question) + 1;
    // Of several answers to one question, all but the last were likely refused.
    let turn = script.slice(start).filter((it, at, all) => it.question !== all[at + 1]?.question);
    if (dice.chance(0.5)) {
      const at = dice.between(0, turn.length - 1);
      turn = turn.with(at, this.answers.varied(turn[at]));
    }
    return script.concat(Array.from({ length: dice.scale(MOST_REPEATS) }, () => turn).flat());
  }

  private changed(script: Answer[], { clues }: Trial): Answer[] {
    const { dice, answers } = this;
    const at = this.shortlyBefore(script.length);
    const way = dice.fraction();
    if (way < 0.25) return script.slice(0, at);
    if (way < 0.32) return script.toSpliced(at, dice.scale(8));
    const own = way < 0.55 ? clues.filter((clue) => clue.at === at) : [];
    const other =
      (own.length > 0 && answers.followed(script[at], own)) || answers.varied(script[at]);
    if (way < 0.92) return script.with(at, other);
    return script.map((answer) => (answer.question === other.question ? other : answer));
  }

  /** Types what the comparison was waiting for. Gives false if nothing shows what that is. */
  private async followClue(miss: NearMiss): Promise<boolean> {
    const { seed, answers, clues } = miss.trial;
    const own = clues.filter(({ comparison }) => comparison === miss.comparison);
    if (own.length === 0) return false;
    const clue = this.dice.pick(own);
    const answer = this.answers.followed(answers[clue.at], [clue]);
    if (!answer) return false;
    miss.uses++;
    await this.play(seed, answers.slice(0, clue.at + 4).with(clue.at, answer), this.anyLength());
    return true;
  }

  /** Closes the gap by the secant method on one number. Gives false if there is none to change. */
  private async homeIn(miss: NearMiss): Promise<boolean> {
    const { trial, position, comparison } = miss;
    if (position === 0) return false;
    const at = this.shortlyBefore(position);
    const { question, values } = trial.answers[at];
    const field = this.dice.between(0, values.length - 1);
    if (question.isKey || question.fields[field].isText) return false;
    let last = { value: Number(values[field]), gap: miss.gap };
    let value = this.answers.nudged(last.value);
    for (let done = 0; done < SECANT_STEPS && Math.abs(value) < 1e9; done++) {
      miss.uses++;
      const answer = answerOf(question, values.with(field, spellNumber(value)));
      const script = trial.answers.slice(0, position).with(at, answer);
      const gap = (await this.play(trial.seed, script, 0, position)).gaps.get(comparison)?.gap;
      if (gap === undefined || gap === last.gap) break;
      const root = value - (gap * (value - last.value)) / (gap - last.gap);
      last = { value, gap };
      const rounded = [1, 10, 1000].map((parts) => Math.round(root * parts) / parts);
      value = rounded.find((next) => next !== last.value) ?? last.value + 1;
    }
    return true;
  }

  /** Follows the script, and makes up to `more` lines besides. */
  private async play(
    seed: number | undefined,
    script: Answer[],
    more: number,
    measuresFrom = 0,
  ): Promise<Trial> {
    const scripted = followScript(script);
    const manner = this.answers.manner();
    let [length, madeUp] = [0, 0];
    const trial = await this.player.play({
      seed,
      patience: this.patience,
      measuresFrom,
      answer: (question, running, shown) => {
        const weight = question.isKey ? KEY_WEIGHT : 1;
        if ((length += weight) > LONGEST_PLAY) return undefined;
        const answer = scripted(question);
        if (answer || (madeUp += weight) > more) return answer;
        return this.answers.next(question, running, shown, manner);
      },
    });
    this.keep(trial);
    if (trial.loop !== undefined && !this.endless.has(trial.loop)) await this.waitOut(trial);
    return trial;
  }

  private keep(trial: Trial): void {
    if (this.corpus.add(trial)) this.lastFound = this.spent;
    this.edges.add(trial);
    if (trial.end === "stalled" || 2 * trial.longestQuiet < this.patience) return;
    if (isSensible(trial)) this.patience = Math.min(2 * trial.longestQuiet, ENDLESS);
  }

  /** A stall may be only a long think. */
  private async waitOut(stalled: Trial): Promise<void> {
    if (this.longTries >= MOST_LONG_TRIES || (this.longTries > 0 && !isSensible(stalled))) return;
    this.longTries++;
    const answer = followScript(stalled.answers);
    const before = this.player.steps;
    const trial = await this.player.play({ seed: stalled.seed, answer, patience: ENDLESS });
    this.waited += this.player.steps - before;
    this.keep(trial);
    if (trial.loop !== undefined) this.endless.add(trial.loop).add(stalled.loop as number);
  }
}
