import type { Builtin } from "@ungoto/syntax";
import type { Definition, Expression, Target, UserFunction, Variable } from "./expression.ts";

/** Something done, after which control goes straight on. Never changed in place. */
export type Action =
  /** READ and LINE INPUT too, whose values are builtins. */
  | { kind: "assign"; target: Target; value: Expression }
  /** Any statement that is just a call on the runtime: CLS, POKE, RESTORE. */
  | { kind: "evaluate"; expression: Expression }
  | {
      kind: "print";
      /** Each is written before the next is evaluated. Commas and TAB are opaque builtins. */
      items: Expression[];
      newline: boolean;
      /** An object with its own `print` and `println`: a file, the printer, a USING format. */
      device?: Expression;
      /** The device must get all the items in one chain of calls. */
      together?: boolean;
    }
  | {
      kind: "input";
      /** All that is printed, question mark included. */
      prompt: Expression;
      /** Stored one by one, each through its `convert`. An empty answer stores the `old`. */
      fields: { target: Target; convert?: Builtin; old?: Expression }[];
      /** An empty answer leaves the targets with no `old` as they were, so INPUT also reads them. */
      keepsOld: boolean;
      /** An error handler can see which answers were stored before one failed. */
      isWatched?: boolean;
    }
  /** Fails if the array is dimensioned already, by DIM or by use. */
  | { kind: "dim"; array: Variable; bounds: Expression[] }
  | { kind: "define"; callee: UserFunction; definition: Definition }
  /** CLEAR forgets a definition. */
  | { kind: "undefine"; callee: UserFunction }
  /** A line of the output that does nothing, and says why. */
  | { kind: "comment"; text: string };

export type ActionOf<Kind extends Action["kind"]> = Extract<Action, { kind: Kind }>;
