import {
  isSame,
  mapAction,
  mapOperands,
  mapTargets,
  reference,
  typeOf,
  type Action,
  type Expression,
  type Routine,
  type SourceStatement,
  type Span,
  type Target,
  type Variable,
} from "@ungoto/lower/ir";
import { listLines } from "../blocks/block.ts";
import { bodiesOf, rewriteOwn, type LoopClause, type Statement } from "../tree.ts";
import { isLeaf, type Shape } from "./shapes.ts";

/** A place at which pieces of code of one shape differ. */
export interface Hole {
  /** What each piece has there. */
  fillings: Expression[];
  /** The leaves of a piece that stand for it. */
  places: number[];
}

/** The holes of some pieces, given each one's leaves. */
export function holesIn(pieces: Expression[][]): Hole[] {
  const holes: Hole[] = [];
  pieces[0].forEach((first, at) => {
    const fillings = pieces.map((leaves) => leaves[at]);
    if (fillings.every((leaf) => isSame(leaf, first))) return;
    const known = holes.find((hole) =>
      hole.fillings.every((leaf, piece) => isSame(leaf, fillings[piece])),
    );
    if (known) known.places.push(at);
    else holes.push({ fillings, places: [at] });
  });
  return holes;
}

/** The variable that stands in a hole. It is called as the first that fills it is. */
export function standInFor({ fillings }: Hole): Variable {
  const model = fillings.find((leaf) => leaf.kind === "variable")?.variable;
  const type = typeOf(fillings[0]);
  return {
    name: model?.name ?? "value",
    type,
    isArray: false,
    role: model?.role === "listing" ? "listing" : "temporary",
  };
}

/** The function that stands for the like code at these places. */
export function repeatAt(
  origins: SourceStatement[],
  parameters: Variable[],
  result: Routine["result"],
): Routine {
  const [origin, ...others] = origins;
  const resultNote = `It also stands for the like code at ${listLines(others)}.`;
  return { kind: "passage", purpose: "repeat", origin, parameters, result, resultNote };
}

/**
 * Where a call that stands for the code is to be put down to, so that an error in it names the right
 * line. Nothing, if errors could come from several.
 */
export function blameFor(shapes: Shape[], opening: SourceStatement): Span | undefined {
  const failing = shapes.flatMap((shape) => shape.failing);
  const [statement = opening] = failing;
  const isOneLine = failing.every(({ line }) => line === statement.line);
  return isOneLine ? { statement, start: statement.start, end: statement.end } : undefined;
}

/** Puts variables into the holes of the first piece. It must be given that piece's code in the order written. */
export class Filler {
  private readonly standIns = new Map<number, Variable>();
  private passed = 0;

  constructor(holes: Hole[], standIns: Variable[]) {
    holes.forEach(({ places }, at) =>
      places.forEach((place) => this.standIns.set(place, standIns[at])),
    );
  }

  readonly expression = (part: Expression): Expression => {
    if (isLeaf(part)) {
      const standIn = this.standIns.get(this.passed++);
      return standIn ? { ...reference(standIn), span: part.span } : part;
    }
    return part.kind === "newArray" ? part : mapOperands(part, this.expression);
  };

  statement(statement: Statement): void {
    if (statement.kind === "act") statement.action = this.action(statement.action);
    else {
      if (statement.kind === "loop") {
        statement.init &&= this.clause(statement.init);
        statement.update &&= this.clause(statement.update);
      }
      rewriteOwn(statement, this.expression);
    }
    for (const inner of bodiesOf(statement).flat()) this.statement(inner);
  }

  private clause(clause: LoopClause): LoopClause {
    return { ...clause, action: this.action(clause.action) as LoopClause["action"] };
  }

  private action(action: Action): Action {
    if (action.kind !== "assign" && action.kind !== "input")
      return mapAction(action, this.expression);
    const filled = mapTargets(action, (target) => this.expression(target) as Target);
    if (filled.kind === "assign") return { ...filled, value: this.expression(filled.value) };
    if (filled.kind !== "input") return filled;
    const prompt = this.expression(filled.prompt);
    const fields = filled.fields.map((field) => ({
      ...field,
      old: field.old && this.expression(field.old),
    }));
    return { ...filled, prompt, fields };
  }
}
