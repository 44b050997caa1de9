import { groupBy, type CallGraph } from "@ungoto/base";
import { replacedBy, usedByFunctions } from "@ungoto/flow";
import {
  partCount,
  reference,
  type Action,
  type Expression,
  type Routine,
  type Variable,
} from "@ungoto/lower/ir";
import { addMentioned } from "../bind/accesses.ts";
import { Census } from "../bind/census.ts";
import { isNeededBy } from "../bind/liveness.ts";
import {
  actionsOf,
  canFallOut,
  forEachStatement,
  isEnding,
  jumpsOut,
  replaceIn,
  rewriteInward,
  statementsIn,
  type Statement,
  type StructuredFunction,
  type StructuredProgram,
} from "../tree.ts";
import { Shapes } from "./shapes.ts";
import { blameFor, Filler, holesIn, repeatAt, standInFor, type Hole } from "./template.ts";

const FEWEST_TIMES = 3;
const MOST_TIMES = 40;
const LONGEST_RUN = 24;
const MOST_PARAMETERS = 3;
/** Numbers that differ are the code's data. With more of them, it is a like pattern and not a like task. */
const MOST_NUMBERS = 2;
/** In rows, with so many parts of an expression counting as one more. */
const SMALLEST = 4.2;
const SMALLEST_LOOP = 2.8;
const PARTS_A_ROW = 12;
/** What a function must save, beside its own heading and its calls. */
const OVERHEAD = 2.5;
const VISITS_PER_STATEMENT = 30;
const MOST_VISITS = 60_000;

/** Neighbouring statements. */
interface Run {
  list: Statement[];
  start: number;
  home: StructuredFunction;
}

/** Runs that one function can stand for. */
interface Repeat {
  runs: Run[];
  length: number;
  holes: Hole[];
  /** For each hole, whether the function needs its value, and whether it hands one back. */
  roles: { isTaken: boolean; isGiven: boolean }[];
  saving: number;
}

/** Makes one function of code that is written three times or more, give or take its variables. */
export function sharePassages(structured: StructuredProgram): void {
  new Search(structured).run();
}

class Search {
  private readonly structured: StructuredProgram;
  private readonly shapes: Shapes;
  private readonly found: Repeat[] = [];
  private readonly pinned: Set<Variable>;
  private mentions: Map<Variable, { count: number; homes: Set<StructuredFunction> }> | undefined;
  private callGraph: CallGraph<Routine> | undefined;
  private budget = 0;

  constructor(structured: StructuredProgram) {
    this.structured = structured;
    this.shapes = new Shapes(structured.program.machine.numbers === "native");
    this.pinned = usedByFunctions(structured.program);
  }

  run(): void {
    const starts: Run[] = [];
    for (const home of this.structured.functions) {
      rewriteInward(home.body, (list, owner) => {
        // A handler can see all that was done before an error.
        if (owner?.kind === "try" && owner.body === list) return;
        for (let start = 0; start < list.length; start++) starts.push({ list, start, home });
      });
    }
    this.budget = Math.min(starts.length * VISITS_PER_STATEMENT, MOST_VISITS);
    this.extend(starts, 0);
    const replacements = new Map<Statement, Statement[]>();
    const taken = new Set<Statement>();
    const isFree = (run: Run, length: number): boolean =>
      statementsIn(bodyOf(run, length)).every((one) => !taken.has(one));
    const best = this.found.sort((first, second) => second.saving - first.saving);
    const chosen = best.filter(({ runs, length }) => {
      if (!runs.every((run) => isFree(run, length))) return false;
      for (const run of runs) forEachStatement(bodyOf(run, length), (one) => taken.add(one));
      return true;
    });
    for (const repeat of chosen) this.structured.functions.push(this.share(repeat, replacements));
    const own = new Set(chosen.flatMap(({ runs }) => runs.map(({ list }) => list)));
    for (const list of own) replaceIn(list, (statement) => replacements.get(statement));
  }

  /** `runs` have the same shape for `length` statements. */
  private extend(runs: Run[], length: number): void {
    if (length === LONGEST_RUN || (length > 0 && (this.budget -= runs.length) < 0)) return;
    const longer = runs.filter(({ list, start }) => start + length < list.length);
    for (const [id, group] of groupBy(
      longer,
      ({ list, start }) => this.shapes.of(list[start + length]).id,
    )) {
      if (id === 0 || group.length < FEWEST_TIMES) continue;
      const last = group[0].list[group[0].start + length];
      if (!jumpsOut([last]).every(isEnding) || !canFallOut([last])) continue;
      this.consider(group, length + 1);
      this.extend(group, length + 1);
    }
  }

  private consider(group: Run[], length: number): void {
    const shapes = bodyOf(group[0], length).map((one) => this.shapes.of(one));
    const rows = shapes.reduce((sum, shape) => sum + shape.rows, 0);
    const size = rows + shapes.reduce((sum, { parts }) => sum + parts, 0) / PARTS_A_ROW;
    const isLoop = length === 1 && group[0].list[group[0].start].kind === "loop";
    if (rows < (isLoop ? 2 : 3) || size < (isLoop ? SMALLEST_LOOP : SMALLEST)) return;
    if (!hasSubstance(bodyOf(group[0], length))) return;
    const runs: Run[] = [];
    let holes: Hole[] = [];
    const leaves: Expression[][] = [];
    for (const run of group.slice(0, MOST_TIMES)) {
      this.budget -= length;
      const body = bodyOf(run, length);
      const own = body.map((one) => this.shapes.of(one));
      const overlaps = runs.some(
        ({ list, start }) => list === run.list && start + length > run.start,
      );
      if (overlaps || !blameFor(own, body[0].origin)) continue;
      const more = holesIn([...leaves, own.flatMap((shape) => shape.leaves)]);
      const numbers = more.filter(({ fillings }) => fillings.some(({ kind }) => kind === "number"));
      if (more.length > MOST_PARAMETERS + 2 || numbers.length > MOST_NUMBERS) continue;
      runs.push(run);
      leaves.push(own.flatMap((shape) => shape.leaves));
      holes = more;
    }
    // Copies that structuring has made are short, and no repeat of the listing's.
    if (new Set(runs.map(({ list, start }) => list[start].origin)).size < FEWEST_TIMES) return;
    const roles = this.rolesOf(runs, length, holes, leaves);
    const taken = roles?.filter(({ isTaken }) => isTaken).length ?? 0;
    if (!roles || taken > MOST_PARAMETERS || taken >= size - 1) return;
    const saving = (runs.length - 1) * size - runs.length * (1 + taken / 4) - OVERHEAD;
    if (saving > 0) this.found.push({ runs, length, holes, roles, saving });
  }

  private rolesOf(
    runs: Run[],
    length: number,
    holes: Hole[],
    leaves: Expression[][],
  ): Repeat["roles"] | undefined {
    const roles = holes.map(() => ({ isTaken: false, isGiven: false }));
    for (const [piece, run] of runs.entries()) {
      const body = bodyOf(run, length);
      const all = statementsIn(body);
      const stored = new Set(all.flatMap(actionsOf).flatMap(replacedBy));
      const counts = new Map<Variable, number>();
      const add = (variable: Variable): unknown =>
        counts.set(variable, (counts.get(variable) ?? 0) + 1);
      for (const statement of all) addMentioned(statement, { add });
      const calls = body.some((one) => this.shapes.of(one).calls);
      const filled = new Set<Variable>();
      for (const [at, { fillings, places }] of holes.entries()) {
        const filling = fillings[piece];
        const variable = filling.kind === "variable" ? filling.variable : undefined;
        if (variable) filled.add(variable);
        // A function that it calls would find the variable, and not what stands in for it.
        if (variable && calls && !this.isPrivate(variable, run.home)) return undefined;
        if (!variable || !stored.has(variable)) {
          roles[at].isTaken = true;
          continue;
        }
        const times = leaves[piece].filter(
          (leaf) => leaf.kind === "variable" && leaf.variable === variable,
        );
        if (times.length !== places.length) return undefined;
        const isSeen =
          this.mentionsOf(variable).count > (counts.get(variable) ?? 0) ||
          this.pinned.has(variable);
        const isGiven = isSeen || isNeededBy(body, { variable, mentions: all });
        roles[at].isGiven ||= isGiven;
      }
      // The calls of declared procedures are short as they stand, once their arguments are in place.
      if ([...stored].some(({ position }) => position !== undefined)) return undefined;
      const isOwn = (one: Variable): boolean =>
        one.perCall === true || run.home.routine.parameters.includes(one);
      if ([...counts.keys()].some((one) => isOwn(one) && !filled.has(one))) return undefined;
    }
    const body = bodyOf(runs[0], length);
    for (const [at, role] of roles.entries()) {
      const [filling] = holes[at].fillings;
      if (role.isTaken || filling.kind !== "variable") continue;
      role.isTaken = isNeededBy(body, {
        variable: filling.variable,
        mentions: statementsIn(body),
        atReturn: role.isGiven,
      });
    }
    return roles.filter(({ isGiven }) => isGiven).length <= 1 ? roles : undefined;
  }

  private isPrivate(variable: Variable, home: StructuredFunction): boolean {
    const isAlone = this.mentionsOf(variable).homes.size === 1 && !this.pinned.has(variable);
    return isAlone && (variable.perCall === true || !this.calls.isRecursive(home.routine));
  }

  private get calls(): CallGraph<Routine> {
    return (this.callGraph ??= new Census(this.structured.functions).calls);
  }

  private mentionsOf(variable: Variable): { count: number; homes: Set<StructuredFunction> } {
    if (!this.mentions) {
      const mentions = (this.mentions = new Map());
      for (const home of this.structured.functions) {
        const add = (one: Variable): void => {
          const known =
            mentions.get(one) ?? mentions.set(one, { count: 0, homes: new Set() }).get(one);
          known.count++;
          known.homes.add(home);
        };
        forEachStatement(home.body, (statement) => addMentioned(statement, { add }));
      }
    }
    return this.mentions.get(variable) ?? { count: 0, homes: new Set() };
  }

  private share(
    { runs, length, holes, roles }: Repeat,
    replacements: Map<Statement, Statement[]>,
  ): StructuredFunction {
    const standIns = holes.map(standInFor);
    const given = roles.findIndex(({ isGiven }) => isGiven);
    const result: Variable | undefined = standIns[given];
    const bodies = runs.map((run) => bodyOf(run, length));
    const parameters = standIns.filter((_, at) => roles[at].isTaken);
    const routine = repeatAt(
      bodies.map(([first]) => first.origin),
      parameters,
      result?.type ?? "void",
    );
    const [model, ...others] = bodies.map((body) => statementsIn(body).map(({ origin }) => origin));
    routine.standsFor = new Map(others.flatMap((all) => all.map((one, at) => [one, model[at]])));
    bodies.forEach((body, piece) => {
      const { origin } = body[0];
      const args = holes.flatMap(({ fillings }, at) => (roles[at].isTaken ? fillings[piece] : []));
      const span = blameFor(
        body.map((one) => this.shapes.of(one)),
        origin,
      );
      const call: Expression = { kind: "routineCall", routine, args, span };
      const target = holes[given]?.fillings[piece];
      const action: Action =
        target?.kind === "variable"
          ? { kind: "assign", target, value: call }
          : { kind: "evaluate", expression: call };
      body.forEach((one, at) =>
        replacements.set(one, at === 0 ? [{ kind: "act", action, origin }] : []),
      );
    });
    const [body] = bodies;
    const filler = new Filler(holes, standIns);
    for (const statement of body) filler.statement(statement);
    if (result)
      body.push({ kind: "return", value: reference(result), origin: body[body.length - 1].origin });
    return { routine, body };
  }
}

function bodyOf({ list, start }: Run, length: number): Statement[] {
  return list.slice(start, start + length);
}

/** Rows of plain stores, or of empty PRINTs, are alike without being one task. */
function hasSubstance(body: Statement[]): boolean {
  const isPlain = (statement: Statement): boolean => {
    const action = statement.kind === "act" ? statement.action : undefined;
    if (action?.kind === "assign") return partCount(action.value) <= 2;
    return action?.kind === "print" && action.items.length === 0;
  };
  const rest = body.filter((statement) => !isPlain(statement));
  return rest.length > 2 || rest.some(({ kind }) => kind !== "act");
}
