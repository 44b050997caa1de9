// The machine's functions, step for step: every operation rounds, so the order matters.
import { raise, refuse } from "../core/errors.ts";
import { exponentOf, twoTo } from "../core/exponents.ts";
import { add, div, mul, sub, toSingle } from "./arithmetic.ts";

const ROOT_HALF = /* @__PURE__ */ Math.fround(0.70710677);
const LN_2 = /* @__PURE__ */ Math.fround(0.6931472);
const LOG2_E = /* @__PURE__ */ Math.fround(1.442695);
const HALF_PI = /* @__PURE__ */ Math.fround(1.5707964);
const TWO_PI = /* @__PURE__ */ Math.fround(6.2831855);

const LOG_TERMS = /* @__PURE__ */ Float32Array.of(0.59897864, 0.96147066, 2.8853924);
// prettier-ignore
const EXP_TERMS = /* @__PURE__ */ Float32Array.of(
  -0.0001413161, 0.0013298821, -0.0083013605, 0.04165735, -0.16666532, 0.49999997, -1, 1,
);
// prettier-ignore
const SIN_TERMS = /* @__PURE__ */ Float32Array.of(
  39.71067, -76.57498, 81.602234, -41.341675, 6.283185,
);
// prettier-ignore
const ATN_TERMS = /* @__PURE__ */ Float32Array.of(
  0.0028662258, -0.016165737, 0.042909615, -0.07528964, 0.106562644, -0.14208901, 0.1999355,
  -0.33333147, 1,
);

function polynomial(x: number, terms: Float32Array): number {
  // `mul` without its checks: x is at most 1 and no term is tiny, so only a tiny x leaves the range.
  const isInRange = x * x > 1e-40;
  const tipped = x * (1 + 2 ** -50);
  let sum = terms[0];
  for (let index = 1; index < terms.length; index++) {
    sum = add(isInRange ? Math.fround(sum * tipped) : mul(sum, x), terms[index]);
  }
  return sum;
}

function oddPolynomial(x: number, terms: Float32Array): number {
  return mul(polynomial(mul(x, x), terms), x);
}

export function log(x: number): number {
  if (x <= 0) refuse("illegalArgument", x);
  const exponent = exponentOf(x);
  const ratio = sub(1, div(2 * ROOT_HALF, add(x * twoTo(-exponent), ROOT_HALF)));
  return mul(add(sub(oddPolynomial(ratio, LOG_TERMS), 0.5), exponent), LN_2);
}

export function exp(x: number): number {
  const binary = mul(x, LOG2_E);
  if (binary >= 126) raise("overflow");
  if (binary <= -128) return 0;
  const whole = Math.floor(binary) + 1;
  return toSingle(polynomial(sub(mul(whole, LN_2), x), EXP_TERMS) * twoTo(whole));
}

/** Goes through LOG and EXP even for whole exponents, so 3^2 is not quite 9. */
export function pow(base: number, exponent: number): number {
  if (exponent === 0) return 1;
  if (base === 0) return exponent < 0 ? raise("divisionByZero") : 0;
  if (base < 0 && !Number.isInteger(exponent)) refuse("illegalArgument", base);
  const size = exp(mul(log(Math.abs(base)), exponent));
  return base < 0 && exponent % 2 !== 0 ? -size : size;
}

export function sqr(x: number): number {
  return pow(x, 0.5);
}

export function sin(x: number): number {
  const turns = div(x, TWO_PI);
  const toPeak = sub(0.25, sub(turns, Math.floor(turns)));
  const folded = toPeak >= 0 ? sub(0.25, toPeak) : sub(Math.abs(add(toPeak, 0.5)), 0.25);
  return oddPolynomial(folded, SIN_TERMS);
}

export function cos(x: number): number {
  return sin(add(x, HALF_PI));
}

export function tan(x: number): number {
  return div(sin(x), cos(x));
}

export function atn(x: number): number {
  const size = Math.abs(x);
  const angle =
    size < 1
      ? oddPolynomial(size, ATN_TERMS)
      : sub(HALF_PI, oddPolynomial(div(1, size), ATN_TERMS));
  return x < 0 ? -angle : angle;
}
