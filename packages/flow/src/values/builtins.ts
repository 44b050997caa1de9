import type { Builtin } from "@ungoto/syntax";
import { INTEGERS } from "@ungoto/syntax/dialects";
import { narrowed, plainly } from "./arithmetic.ts";
import { absolute, bitwise, extreme, power } from "./number-functions.ts";
import { randomUpTo, sign, squareRoot, wholeOf } from "./number-functions.ts";
import { canBe, joinNumbers } from "./numbers.ts";
import { between, exactly, inRange, liesIn, madeWhole, oneOf, type Numbers } from "./numbers.ts";
import { characters, substring } from "./string-functions.ts";
import { anyValue, meet, numbersIn, ofLength, stringsIn, type Value } from "./value.ts";
import type { World } from "./world.ts";

const DRAW = between(0, 1);

/** What a builtin can return for these arguments. */
export function builtinValue(builtin: Builtin, args: Value[], world: World): Value {
  const { result, range } = builtin;
  const any = anyValue(result, world.machine);
  if (result === "double" || result === "opaque" || result === "void") return any;
  const meant = meantValue(builtin, args, world) ?? any;
  if (!range) return meant;
  const declared =
    result === "string" ? ofLength(inRange({ ...range, whole: true })) : inRange(range);
  return meet(meant, declared) ?? declared;
}

/** Whether a guard such as `nonZero` lets all of them through. */
export function passesGuard({ meaning }: Builtin, numbers: Numbers): boolean {
  if (meaning === "nonZero") return numbers.nonZero;
  return meaning === "positive" ? numbers.min > 0 : meaning === "nonNegative" && numbers.min >= 0;
}

function meantValue(builtin: Builtin, args: Value[], world: World): Value | undefined {
  const number = (index: number): Numbers => numbersIn(args[index]);
  const whole = (index: number): Numbers => wholeOf(number(index), world.machine.toWhole);
  switch (builtin.meaning) {
    case "floor":
      return madeWhole(number(0), Math.floor);
    case "truncate":
      return madeWhole(number(0), Math.trunc);
    case "whole":
      return whole(0);
    case "narrow":
      return narrowed(number(0), world);
    case "absolute":
      return absolute(number(0));
    case "sign":
      return sign(number(0));
    case "squareRoot":
      return squareRoot(number(0));
    case "power": {
      const mayStray = world.machine.idioms.powerByVariable && canBe(number(0), 0);
      const result = power(number(0), number(1));
      return mayStray ? joinNumbers(result, between(0, 0.5)) : result;
    }
    case "maximum":
      return extreme(Math.max, args.map(numbersIn));
    case "minimum":
      return extreme(Math.min, args.map(numbersIn));
    case "nonZero":
    case "nonNegative":
    case "positive":
      // Some machines carry on after the error, with a number of their own.
      return passesGuard(builtin, number(0)) ? args[0] : undefined;
    case "bitAnd":
    case "both":
      return bitwise("&", whole(0), whole(1));
    case "bitOr":
    case "either":
      return bitwise("|", whole(0), whole(1));
    case "bitNot":
      if (!liesIn(whole(0), INTEGERS)) return undefined;
      return plainly("-", exactly(-1), whole(0));
    case "random":
      return DRAW;
    case "randomUpTo":
      return randomUpTo(number(0), world);
    case "length":
      return stringsIn(args[0]).length;
    case "left":
      return substring(stringsIn(args[0]), exactly(1), whole(1));
    case "right":
      return substring(stringsIn(args[0]), "end", whole(1));
    case "middle":
      return substring(stringsIn(args[0]), whole(1), args.length > 2 ? whole(2) : undefined);
    case "character":
      return characters(whole(0));
    case "code": {
      const { members } = stringsIn(args[0]);
      if (!members || members.includes("")) return undefined;
      return oneOf(members.map((member) => member.charCodeAt(0)));
    }
    case "read":
      return builtin.result === "string" ? world.data.string : world.data.number;
    default:
      return undefined;
  }
}
