import type { IToken } from "chevrotain";
import type { GrammarFault } from "./grammar.ts";
import { LineGrammar } from "./line-grammar.ts";
import { atomsOf, type Atom } from "./patterns.ts";
import type { Argument, Formula } from "./tree.ts";
import { isA, quoted, TYPES } from "./vocabulary.ts";

const BRACKETS = atomsOf("( [ _ ] )");
const POINT = atomsOf("STEP? ( _ , _ )");

/** Most patterns are tried and refused, so the fault is made only if it is needed. */
interface Refusal {
  start: number;
  pending: Formula[];
  fault(): GrammarFault;
}

function startsFormula(token: IToken): boolean {
  return isA(token, "Name", "Number", "String", "Function", "FN", "NOT", "(", "+", "-");
}

/** What a group passes when it is left out, so that later values keep their places. */
function omit(atoms: Atom[], args: Argument[]): true {
  for (const atom of atoms) {
    if (atom.kind === "optional") omit(atom.atoms, args);
    else if (atom.kind === "value") args.push({ kind: "omitted", slot: atom.slot });
    else if (atom.kind !== "word" && atom.kind !== "repeated") args.push({ kind: "omitted" });
  }
  return true;
}

/** Matches the patterns of a dialect's `commands`. Each matcher adds what it reads to `args`. */
export abstract class CommandGrammar extends LineGrammar {
  /** The furthest token that a pattern has refused. */
  protected refused?: Refusal;

  /** The next token does not start the value that a pattern wants. */
  protected abstract lacks(wanted: string): false;

  protected refuses(start: number, fault: () => GrammarFault): false {
    if (!this.refused || start > this.refused.start)
      this.refused = { start, pending: this.pending.slice(), fault };
    return false;
  }

  protected matches(atoms: Atom[], args: Argument[]): boolean {
    return atoms.every((atom) => this.matchesAtom(atom, args));
  }

  /** For this, a fault inside a formula is only a failure to match. */
  protected matchesSoundly(atoms: Atom[], args: Argument[]): boolean {
    try {
      return this.matches(atoms, args);
    } catch (error) {
      const fault = this.asFault(error);
      return this.refuses(fault.start, () => fault);
    }
  }

  /** A group matches whole, or leaves everything as it was. */
  private group(args: Argument[], match: () => boolean): boolean {
    const { length } = args;
    if (this.tries(match)) return true;
    args.length = length;
    return false;
  }

  private word(word: string): boolean {
    if (this.skips(word)) return true;
    const token = this.LA(1);
    return this.refuses(this.placeOf(token).start, () => this.unwanted(quoted(word), token));
  }

  private matchesAtom(atom: Atom, args: Argument[]): boolean {
    switch (atom.kind) {
      case "word":
        return this.word(atom.word);
      case "separator":
        return this.word(",") || this.word(";");
      case "...":
        this.skipToEnd();
        return true;
      case "optional":
        return this.group(args, () => this.matches(atom.atoms, args)) || omit(atom.atoms, args);
      case "repeated":
        while (this.group(args, () => this.matchesSoundly(atom.atoms, args)));
        return true;
      default: {
        const argument = this.argument(atom);
        if (argument) args.push(argument);
        return Boolean(argument);
      }
    }
  }

  private argument(atom: Atom): Argument | false {
    const next = this.LA(1);
    switch (atom.kind) {
      case "constant":
        return atom;
      case "choice": {
        const value = atom.words.find((word) => this.word(word));
        return value !== undefined && { kind: "constant", value };
      }
      case "text":
        if (!isA(next, "String")) return this.lacks("a string");
        return { kind: "constant", value: this.CONSUME(TYPES.String).image };
      case "value":
        if (!startsFormula(next)) return this.lacks("a value");
        return { kind: "value", value: this.SUBRULE(this.formula), slot: atom.slot };
      case "digits":
        if (!isA(next, "Number") || /\D/.test(next.image)) return this.lacks("a line number");
        return { kind: "constant", value: Number(this.CONSUME(TYPES.Number).image) };
      case "line":
        if (!isA(next, "Number")) return this.lacks("a line number");
        return { kind: "line", target: this.lineNumber() };
      case "target":
        if (!isA(next, "Name")) return this.lacks("a variable");
        return { kind: "target", reference: this.SUBRULE(this.reference) };
      case "point": {
        const parts: Argument[] = [];
        const [step, x, y] = this.matches(POINT, parts) ? parts : [];
        if (x?.kind !== "value" || y.kind !== "value") return false;
        return { kind: "point", relative: step.kind !== "omitted", x: x.value, y: y.value };
      }
      default: {
        if (!isA(next, "Name")) return this.lacks("a name");
        const name = this.name();
        const hasBrackets = atom.kind === "listed" && this.tries(() => this.matches(BRACKETS, []));
        return { kind: "variable", name, isArray: atom.kind === "array" || hasBrackets };
      }
    }
  }
}
