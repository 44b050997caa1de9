import { StandardGrammar } from "@ungoto/syntax/parse/ecma55/grammar";
import { MicrosoftGrammar } from "@ungoto/syntax/parse/microsoft/grammar";
import { PocketGrammar } from "@ungoto/syntax/parse/pocket/grammar";
import { BlockGrammar } from "@ungoto/syntax/parse/qbasic/block-grammar";
import { TYPES } from "@ungoto/syntax/parse/vocabulary";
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
