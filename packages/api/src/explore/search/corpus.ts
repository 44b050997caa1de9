import type { Brief } from "./brief.ts";
import { featureCount, statementOf } from "./features.ts";
import { isSensible, sensibleLength, type Moment, type Trial } from "./trial.ts";

/** A place to go on from. */
export interface Lead extends Moment {
  trial: Trial;
  /** How many trials have started from it. */
  uses: number;
}

/** The best way known to a feature: sensible if possible, and then quick. */
export interface Route extends Lead {
  isSensible: boolean;
  /** How many trials have shown the feature. */
  visits: number;
}

/** The closest that a comparison has come to going the other way. */
export interface NearMiss extends Lead {
  comparison: number;
  gap: number;
}

const MOST_FRUITFUL = 60;
const MOST_PROMISING = 12;
const MOST_BROAD = 40;

/** The sensible before the silly, and then the shorter. */
export function byMerit(first: Trial, second: Trial): number {
  const silly = Number(isSensible(second)) - Number(isSensible(first));
  return silly || first.answers.length - second.answers.length;
}

/** The trials that are worth keeping. */
export class Corpus {
  readonly routes: Route[] = [];
  readonly nearMisses = new Map<number, NearMiss>();
  readonly crashes = new Map<string, Trial>();
  /** By the first statement of their loop. */
  readonly stalls = new Map<number, Trial>();
  /** Of the reachable statements. */
  reachedCount = 0;
  /** The trials that ran the most statements, which cover a program in few plays. */
  private broad: { trial: Trial; breadth: number }[] = [];
  private readonly routeTo: (Route | undefined)[];
  private readonly brief: Brief;

  constructor(brief: Brief) {
    this.brief = brief;
    this.routeTo = new Array<Route | undefined>(featureCount(brief.plan)).fill(undefined);
  }

  get trials(): Trial[] {
    const kept = [...this.routes, ...this.broad].map(({ trial }) => trial);
    return [...new Set([...kept, ...this.crashes.values(), ...this.stalls.values()])];
  }

  /** What tells one crash from another. */
  crashOf({ failure, lastStatement }: Trial): string | undefined {
    const { line } = this.brief.plan.statements[lastStatement];
    return failure && `${failure.line ?? line} ${failure.message}`;
  }

  /** Gives whether it did anything new. */
  add(trial: Trial): boolean {
    const known = this.routes.length + this.crashes.size;
    this.addRoutes(trial);
    for (const [comparison, { gap, position, cost }] of trial.gaps) {
      const old = this.nearMisses.get(comparison);
      const [now, before] = [Math.abs(gap), Math.abs(old?.gap ?? Infinity)];
      if (now > before || (now === before && cost > (old?.cost ?? 0))) continue;
      // One that only creeps closer must not take all the turns.
      const uses = !old || now <= 0.9 * before ? 0 : old.uses;
      if (old && now <= 0.9 * before && position > old.position) notePromise(trial, position);
      this.nearMisses.set(comparison, { comparison, gap, position, cost, trial, uses });
    }
    const crash = this.crashOf(trial);
    if (crash !== undefined) keepBetter(this.crashes, crash, trial);
    if (trial.loop !== undefined) keepBetter(this.stalls, trial.loop, trial);
    return this.routes.length + this.crashes.size > known;
  }

  private addRoutes(trial: Trial): void {
    const sensibleTo = sensibleLength(trial);
    let breadth = 0;
    for (const { feature, position, cost } of trial.marks) {
      const statement = statementOf(feature, this.brief.plan);
      if (statement !== undefined) breadth++;
      const isSensible = position <= sensibleTo;
      const route = this.routeTo[feature];
      if (route) {
        route.visits++;
        const isBetter = isSensible === route.isSensible ? cost < 0.8 * route.cost : isSensible;
        if (isBetter) Object.assign(route, { trial, position, cost, isSensible });
        continue;
      }
      const first = { trial, position, cost, isSensible, uses: 0, visits: 1 };
      this.routes.push((this.routeTo[feature] = first));
      if (statement === undefined) continue;
      if (this.brief.reachable.has(statement)) this.reachedCount++;
      if (position === 0) continue;
      const { question, values } = trial.answers[position - 1];
      const { fruitful } = question;
      if (fruitful.length < MOST_FRUITFUL && !fruitful.includes(values)) fruitful.push(values);
    }
    if (breadth <= (this.broad[MOST_BROAD - 1]?.breadth ?? 0)) return;
    const ranked = [...this.broad, { trial, breadth }].sort((a, b) => b.breadth - a.breadth);
    this.broad = ranked.slice(0, MOST_BROAD);
  }
}

function notePromise({ answers }: Trial, position: number): void {
  for (let at = Math.max(position - MOST_PROMISING, 0); at < position; at++) {
    const { question, values } = answers[at];
    const wasRefused = answers[at + 1]?.question === question;
    if (!wasRefused && question.promising.push(values) > MOST_PROMISING) question.promising.shift();
  }
}

function keepBetter<Key>(kept: Map<Key, Trial>, key: Key, trial: Trial): void {
  const old = kept.get(key);
  if (!old || byMerit(trial, old) < 0) kept.set(key, trial);
}
