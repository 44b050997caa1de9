import { answerOf } from "./answers.ts";
import { LEAST_PATIENCE, type Explorer } from "./explorer.ts";
import { DOUBLINGS } from "./features.ts";
import { followScript } from "./follow-script.ts";
import type { Player } from "./player.ts";
import { isSensible, type Answer, type Trial } from "./trial.ts";

const REPLACEMENTS = 6;

/** Makes one trial plainer, for as long as it still does what it is kept for. */
export class Shrinker {
  trial: Trial;
  private readonly player: Player;
  private readonly serves: (trial: Trial) => boolean;
  private readonly stopsAt: number;

  constructor(player: Player, trial: Trial, steps: number, serves: (trial: Trial) => boolean) {
    this.player = player;
    this.trial = trial;
    this.serves = serves;
    this.stopsAt = player.steps + steps;
  }

  private get hasTime(): boolean {
    return this.player.steps < this.stopsAt;
  }

  /** Takes the script if it serves, and gives whether it did. */
  async attempt(script: Answer[], { seed }: Pick<Trial, "seed"> = this.trial): Promise<boolean> {
    const patience = 2 * this.trial.longestQuiet + LEAST_PATIENCE;
    const trial = await this.player.play({ seed, patience, answer: followScript(script) });
    if (trial.loop !== this.trial.loop || !this.serves(trial)) return false;
    this.trial = trial;
    return true;
  }

  /** Drops long stretches of answers, and then shorter ones. */
  async shorten(): Promise<void> {
    await this.dropRefused();
    for (
      let size = this.trial.answers.length >> 1;
      size > 0;
      size = size > 4 ? size >> 1 : size - 1
    ) {
      for (let at = this.trial.answers.length - size; at >= 0 && this.hasTime;) {
        await this.attempt(this.trial.answers.toSpliced(at, size));
        at = Math.min(at - (size > 4 ? size : 1), this.trial.answers.length - size);
      }
    }
  }

  /** An answer was likely refused if nothing new came of it but the same question. */
  private async dropRefused(): Promise<void> {
    const { answers, marks } = this.trial;
    const isFirstRun = ({ feature }: Trial["marks"][number]): boolean => feature % DOUBLINGS === 0;
    const fruitful = new Set(marks.filter(isFirstRun).map(({ position }) => position - 1));
    const kept = answers.filter(
      ({ question }, at) => fruitful.has(at) || answers[at + 1]?.question !== question,
    );
    if (kept.length < answers.length) await this.attempt(kept);
  }

  /** Lowers each number as far as it will go, which shows where the trouble starts. */
  async lowerNumbers(): Promise<void> {
    for (let at = 0; at < this.trial.answers.length; at++) {
      for (const [field, { isText }] of this.trial.answers[at].question.fields.entries()) {
        if (!isText) await this.lowerNumber(at, field);
      }
    }
  }

  private async lowerNumber(at: number, field: number): Promise<void> {
    for (let [least, tries] = [1, 0]; this.hasTime && at < this.trial.answers.length; tries++) {
      const { question, values, isSensible } = this.trial.answers[at];
      const value = Number(values[field]);
      if (!(value > least)) return;
      const lower = tries === 0 ? least : Math.floor((least + value) / 2);
      const answer = answerOf(question, values.with(field, String(lower)));
      const isAsGood = answer.isSensible || !isSensible;
      if (!isAsGood || !(await this.attempt(this.trial.answers.with(at, answer))))
        least = lower + 1;
    }
  }

  /** Puts sensible answers in place of silly ones. */
  async makeSensible({ answers }: Explorer): Promise<void> {
    for (let at = 0; at < this.trial.answers.length && !isSensible(this.trial); at++) {
      for (let tries = 0; tries < REPLACEMENTS && this.hasTime; tries++) {
        const old = this.trial.answers.at(at);
        if (!old || old.isSensible) break;
        const other = answers.fresh(old.question, false);
        if (other.isSensible) await this.attempt(this.trial.answers.with(at, other));
      }
    }
  }
}
