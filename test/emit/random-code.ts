import * as code from "../../packages/emit/src/format/code.ts";
import { quoted } from "../../packages/emit/src/write/literal.ts";

const OPERATORS = "|| && && | & === !== < >= + - + * / % **".split(" ") as code.Operator[];
const NUMBERS = "0 7 -1 250 1.50 2.00 0.125 1e+21 2.50e-07 3e00 0xff".split(" ");

/** Makes statements of every form that the emitter writes, with what closes those that open a block. */
export function randomCode(seed: number) {
  let state = seed;
  const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
  const pick = <Item>(items: Item[]) => items[below(items.length)];
  const oneOf = <Item>(...makers: (() => Item)[]) => pick(makers)();
  const some = <Item>(least: number, most: number, make: () => Item) =>
    Array.from({ length: least + below(most - least + 1) }, make);

  const name = () => `v${"a".repeat(pick([2, 2, 4, 9, 20 + below(8), below(45) + 2]))}`;
  const word = () => code.word(name());
  const number = () => code.numeral(pick(NUMBERS));
  const letters = () => pick([["A"], ["A", " ", '"', "'", "\\"], ["A", "═", "漢"]]);
  const string = (from = letters()) =>
    code.stringLiteral(quoted(some(0, pick([3, 30, 90]), () => pick(from)).join("")));
  const call = (depth: number, callee = name()) =>
    code.call(
      callee,
      some(0, 3, () => value(depth - 1)),
    );

  function value(depth = below(5)): code.Code {
    if (depth <= 0) return oneOf(word, word, number, string);
    const inner = () => value(depth - 1 - below(2));
    const binary = () => code.binary(inner(), pick(OPERATORS), inner());
    return oneOf(
      binary,
      binary,
      binary,
      () => call(depth),
      () => code.call(`${name()}.get`, some(1, 2, inner)),
      () => code.awaited(call(depth), true),
      () => code.prefixed(pick(["-", "!"] as const), inner()),
      () => code.conditional(inner(), inner(), inner()),
      () => code.binary(code.cast(inner(), "number"), "===", inner()),
    );
  }

  const cell = () => code.member(code.call(`${name()}.at`, [value(1)]), "value");
  const property = () => code.object([code.assignment("reason", ":", string())]);
  const list = () =>
    code.array(
      oneOf(
        () => some(0, 50, number),
        () => some(1, 9, () => oneOf(number, string, property)),
      ),
    );
  const table = () =>
    code.chain(code.array(some(2, 3, () => code.array(some(1, 30, number)))), [
      code.call("flat", []),
    ]);
  const stored = () =>
    oneOf(
      () => code.assignment(name(), "=", value(1)),
      () => call(2),
      () => code.word("{}"),
    );
  const arrow = (body: code.Code) => code.arrow(some(0, 1, name), body, /await/.test(body.text));
  const callback = () => code.call("asNumber", [arrow(stored())]);
  const assignment = () => code.assignment(name(), pick(["=", "=", "+="]), value());
  const action = () =>
    oneOf(
      assignment,
      assignment,
      () => call(4),
      () => code.prefixed("void ", value()),
      () => code.assignment(cell(), "=", value()),
      () =>
        code.assignment(
          code.array(some(1, 4, () => oneOf(word, cell))),
          "=",
          code.awaited(call(2), true),
        ),
      () => code.assignment(name(), "=", arrow(value())),
      () =>
        code.assignment(
          name(),
          "=",
          code.chain(call(1), [code.call("filled", [oneOf(list, table)])]),
        ),
      () =>
        code.chain(
          oneOf(word, () => call(1)),
          some(1, 3, () => call(2, "put")),
        ),
      () => code.call("fail", [string(), property()]),
      () => code.awaited(code.call("inputInto", [value(1), ...some(1, 2, callback)]), true),
    );
  const statement = () =>
    oneOf(
      () => code.sequence(action(), ";"),
      () => code.sequence(action(), ";"),
      () => code.returning(value()),
    );
  const head = () =>
    oneOf(
      () => code.sequence(pick(["if ", "while "]), code.test(value()), " {"),
      () =>
        code.sequence(code.forHead(assignment(), value(), pick([assignment(), undefined])), " {"),
    );
  return () =>
    oneOf<{ row: code.Code; opens?: boolean }>(
      () => ({ row: statement() }),
      () => ({ row: statement() }),
      () => ({ row: code.clause(code.sequence("if ", code.test(value(below(3)))), statement()) }),
      () => ({ row: head(), opens: true }),
    );
}
