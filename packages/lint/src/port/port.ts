import type { Facts } from "@ungoto/flow/values";
import {
  actionOf,
  evaluatedBy,
  operandsOf,
  targetsOf,
  type Expression,
  type Step,
} from "@ungoto/lower/ir";
import type { DialectName, Listing, ListingLine, Meaning } from "@ungoto/syntax";
import { dialectOf, type Dialect, type Traits } from "@ungoto/syntax/dialects";
import { parseLine, type ParsedLine, type Statement, type Token } from "@ungoto/syntax/parse";
import { formatLine } from "@ungoto/syntax/read";
import { at, replaced, shown, spotOf, type Spot } from "../findings.ts";
import type { Finding, Rule } from "../rule.ts";
import type { Subject } from "../subject.ts";
import { retype, typist } from "./retype.ts";

/** One way in which machines differ. There is a file in differences/ for each. */
export interface Difference extends Pick<Rule, "name" | "severity" | "what"> {
  check(port: Port): Iterable<Finding>;
}

export type Machine = Dialect & Traits;

/** An expression that can be evaluated, where it stands. */
export interface Part {
  expression: Expression;
  parent?: Part;
  /** The expression that it is an operand of. */
  user?: Expression;
  step: Step;
  facts: Facts;
  spot: Spot;
}

function machineOf(name: DialectName): Machine {
  const dialect = dialectOf(name);
  return { ...dialect, ...dialect.traits };
}

export function meaningOf(expression: Expression | undefined): Meaning | undefined {
  return expression?.kind === "builtin" ? expression.builtin.meaning : undefined;
}

function partsIn({ steps, values }: Subject): Part[] {
  const parts: Part[] = [];
  function add(expression: Expression, step: Step, facts: Facts, parent?: Part): void {
    const spot = spotOf(expression, step);
    const part = { expression, parent, user: parent?.expression, step, facts, spot };
    parts.push(part);
    for (const operand of operandsOf(expression)) add(operand, step, facts, part);
  }
  for (const step of steps) {
    const action = actionOf(step.operation);
    const isDefinition = action?.kind === "define";
    const facts = isDefinition ? values.inside(action.definition) : values.at(step);
    const elements = (action ? targetsOf(action) : []).filter(({ kind }) => kind === "element");
    const subscripts = new Set(elements.flatMap(operandsOf));
    const roots = isDefinition ? [action.definition.body] : evaluatedBy(step.operation);
    for (const root of [...elements, ...roots.filter((one) => !subscripts.has(one))]) {
      add(root, step, facts ?? values.anywhere);
    }
  }
  return parts;
}

/** A listing, the machine that it was written for, and the one that it is to be moved to. */
export class Port {
  readonly subject: Subject;
  readonly from: Machine;
  readonly to: Machine;
  readonly lines: ParsedLine[];
  readonly statements: (Statement & Spot)[];
  /** Every part of every expression, outermost first. */
  readonly parts: Part[];
  /** The listing as it would be typed into the other machine. */
  readonly retyped: Listing;
  private readonly type: (parsed: ParsedLine) => ListingLine;
  private readonly words: (Token & Spot)[];

  constructor(subject: Subject, target: DialectName) {
    const { listing } = subject;
    this.subject = subject;
    this.from = machineOf(listing.dialect);
    this.to = machineOf(target);
    this.lines = subject.source.lines;
    this.statements = this.lines.flatMap(({ line, statements }) =>
      statements.map((statement) => ({ ...statement, line })),
    );
    this.words = this.lines.flatMap(({ line, tokens }) =>
      tokens.map((token) => ({ ...token, line })),
    );
    this.parts = partsIn(subject);
    this.type = typist(this.lines, this.from, this.to);
    this.retyped = retype(listing, target, this.lines);
  }

  /** Each token of one kind, with its place. */
  tokens(kind: Token["kind"]): (Token & Spot)[] {
    return this.words.filter((token) => token.kind === kind);
  }

  /** For a message. */
  show(spot: Spot): string {
    return shown(this.subject, spot);
  }

  /** For a fix. */
  written({ line, start, end }: Spot): string {
    return line.text.slice(start, end).trim();
  }

  /** The same, in brackets unless it is a single name or number. */
  operand(spot: Spot): string {
    const text = this.written(spot);
    return /^(\d+|[A-Z]\d?[%!#]?)$/.test(text) ? text : `(${text})`;
  }

  /** A changed line, as a patch for the other machine takes it. */
  patchRow(line: ListingLine, text: string): string {
    return formatLine(this.retyped, this.type(parseLine({ ...line, text }, this.from)));
  }

  /** Replaces a stretch of a line, or several. */
  fix(spots: Spot | Spot[], replacement: string): string[] {
    const all = [spots].flat();
    return [this.patchRow(all[0].line, replaced(all, replacement))];
  }

  /** "On altair it ...; on mc10 it ...." */
  contrast(describe: (machine: Machine) => string): string {
    const { from, to } = this;
    return `On ${from.name} ${describe(from)}; on ${to.name} ${describe(to)}.`;
  }

  /** One note for all these places, if the machines are described differently. */
  once(spots: Spot[], noun: string, describe: (machine: Machine) => string): Finding[] {
    if (spots.length === 0 || describe(this.from) === describe(this.to)) return [];
    const message = this.contrast(describe) + everywhere(spots, noun);
    return [{ ...at(spots[0]), severity: "info", message }];
  }
}

/** How many other lines have something that is all over a listing. */
export function everywhere(spots: Spot[], noun: string): string {
  const others = new Set(spots.map(({ line }) => line)).size - 1;
  if (others === 0) return "";
  return ` ${others} more ${others === 1 ? "line has" : "lines have"} ${noun}.`;
}
