/** Offsets in the line's text; `end` is just past the last character. */
export interface Located {
  start: number;
  end: number;
}

export interface Name extends Located {
  /** In full, with its type mark. */
  spelling: string;
  /** The letters that count. */
  stem: string;
  /** Its type mark, or nothing. */
  suffix: string;
}

/** A variable or, with subscripts, an element. */
export interface Reference extends Located {
  kind: "reference";
  name: Name;
  subscripts?: Formula[];
  /** The fields that follow an element of an array of records, with dots between them. */
  fields?: Name;
}

/** An expression as it is written. Brackets leave no node, but are inside its position. */
export type Formula =
  | Reference
  | (Located &
      /** `offset` is that of its first character, inside any brackets. */
      (
        | { kind: "number"; text: string; offset: number }
        | { kind: "string"; value: string }
        | { kind: "unary"; operator: "-" | "NOT"; operand: Formula }
        | { kind: "binary"; operator: string; left: Formula; right: Formula }
        | { kind: "call"; keyword: string; args: Formula[] }
        | { kind: "userCall"; name: Name; args: Formula[] }
      ));

export type FormulaOf<Kind extends Formula["kind"]> = Extract<Formula, { kind: Kind }>;
