import { StandardGrammar } from "../../packages/syntax/src/parse/ecma55/grammar.ts";
import { MicrosoftGrammar } from "../../packages/syntax/src/parse/microsoft/grammar.ts";
import { PocketGrammar } from "../../packages/syntax/src/parse/pocket/grammar.ts";
import { BlockGrammar } from "../../packages/syntax/src/parse/qbasic/block-grammar.ts";
import { TYPES } from "../../packages/syntax/src/parse/vocabulary.ts";
import { expect, test } from "vitest";

test.each([MicrosoftGrammar, BlockGrammar, PocketGrammar, StandardGrammar])(
  "$name passes the checks that Chevrotain skips at run time",
  (Grammar) => {
    expect(() => new Grammar(true).analyse()).not.toThrow();
  },
);

test("those checks find an ambiguous rule", () => {
  class Ambiguous extends PocketGrammar {
    readonly either = this.RULE("either", () =>
      this.OR([{ ALT: () => this.CONSUME(TYPES.LET) }, { ALT: () => this.CONSUME2(TYPES.LET) }]),
    );
  }
  expect(() => new Ambiguous(true).analyse()).toThrow("Ambiguous Alternatives");
});
