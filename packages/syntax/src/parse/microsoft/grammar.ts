import type { IToken } from "chevrotain";
import { formsOf, type Form } from "../patterns.ts";
import type { Argument, StatementBody } from "../tree.ts";
import { endsStatement, isA, TYPES } from "../vocabulary.ts";
import { StatementGrammar } from "./statement-grammar.ts";

/** Chooses between a dialect's `commands` and the statements that have rules of their own. */
export class MicrosoftGrammar extends StatementGrammar {
  protected keywordOf(first: IToken, isClause: boolean): string {
    const { tokenType, image } = first;
    if (tokenType === TYPES.Number) return isClause ? "GOTO" : "LET";
    return tokenType !== TYPES.Name && tokenType !== TYPES.String && /^[A-Z]/.test(image)
      ? image
      : "LET";
  }

  protected finish(body: StatementBody): void {
    this.runnable = body;
    this.pending = [];
    if (body.kind !== "if" && body.kind !== "else") this.expectEnd();
  }

  protected lacks(wanted: string): false {
    const token = this.LA(1);
    const kind = wanted === "a value" && endsStatement(token) ? "missingOperand" : "syntax";
    return this.refuses(this.placeOf(token).start, () => this.unwanted(wanted, token, kind));
  }

  protected readBody(isClause: boolean): StatementBody {
    this.depth = 0;
    const first = this.LA(1);
    if (first.tokenType === TYPES.Name) return this.SUBRULE(this.assignment);
    if (isClause && this.sees(TYPES.Number))
      return { kind: "goto", target: this.finalLineNumber() };
    if (this.takes(TYPES.ELSE)) return { kind: "else" };
    const isPlain =
      isA(first, "Number", "String") || (this.sees(TYPES.RUN) && isA(this.LA(2), "Number"));
    // The dialect's own commands come first, since some begin like the grammar's statements.
    const forms = isPlain ? [] : formsOf(this.dialect, first.image);
    return (forms.length > 0 && this.readCommand(first, forms)) || this.SUBRULE(this.statement);
  }

  private readCommand(first: IToken, forms: Form[]): StatementBody | undefined {
    this.refused = undefined;
    /** Of the forms that would act before the machine met what follows them, the longest. */
    let longest: { body: StatementBody; end: number } | undefined;
    for (const form of forms) {
      const args: Argument[] = [];
      const body = { kind: "command", form, args } as const;
      const { does, host, isFragment } = form.overloads[0].command;
      const isWhole = this.tries(() => {
        if (!this.matchesSoundly(form.atoms, args)) return false;
        if (!isFragment && endsStatement(this.LA(1))) return true;
        // END and ERROR look at what follows before they act; the others act first. The host is not
        // troubled with a statement that is about to fail: GRADE=5 starts with Applesoft's GR.
        const actsFirst = does !== "end" && does !== "list" && !host && !isA(first, "ERROR");
        const end = this.reached();
        if (actsFirst && end > (longest?.end ?? 0)) longest = { body, end };
        return !isFragment && this.lacks("the end of the statement");
      });
      if (isWhole) return body;
      this.jumps = [];
      this.pending = [];
    }
    return isA(first, "Other", "Function", "ERROR") ? this.blame(longest) : undefined;
  }

  private blame(longest?: { body: StatementBody; end: number }): undefined {
    if (!this.refused) return undefined;
    this.runnable = longest?.body ?? this.runnable;
    this.pending = this.refused.pending.filter(({ start }) => start >= (longest?.end ?? 0));
    throw this.refused.fault();
  }
}
