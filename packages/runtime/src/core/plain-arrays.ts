/** An array of `Value`s, with a level of nesting for each length. */
type Nested<Value, Lengths> = Lengths extends [number, ...infer Inner]
  ? Nested<Value, Inner>[]
  : Value;

function filled(value: unknown, [length, ...inner]: number[]): unknown[] {
  return Array.from({ length }, () => (inner.length > 0 ? filled(value, inner) : value));
}

/** A plain array of zeros. `zeros(3, 4)` has three rows of four. */
export function zeros<Lengths extends number[]>(...lengths: Lengths): Nested<number, Lengths> {
  return filled(0, lengths) as Nested<number, Lengths>;
}

/** The same, of empty strings. */
export function blanks<Lengths extends number[]>(...lengths: Lengths): Nested<string, Lengths> {
  return filled("", lengths) as Nested<string, Lengths>;
}
