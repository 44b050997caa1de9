import { between, membersOf, type Numbers } from "./numbers.ts";
import { ofLength, oneOfTexts, type Strings } from "./value.ts";

const MOST_RESULTS = 48;

export function concatenation(left: Strings, right: Strings, limit: number): Strings {
  const [heads, tails] = [left.members, right.members];
  const max = Math.min(left.length.max + right.length.max, limit);
  if (heads && tails && heads.length * tails.length <= MOST_RESULTS && max < limit) {
    return oneOfTexts(heads.flatMap((head) => tails.map((tail) => head + tail)));
  }
  return ofLength(between(Math.min(left.length.min + right.length.min, max), max, 1));
}

/** Up to `count` characters, from `start` (counted from 1) or else from the end. */
export function substring(text: Strings, start: Numbers | "end", count?: Numbers): Strings {
  const starts = start === "end" ? [1] : membersOf(start)?.filter((place) => place >= 1);
  const counts = count ? membersOf(count)?.filter((size) => size >= 0) : [Infinity];
  const total = (text.members?.length ?? 0) * (starts?.length ?? 0) * (counts?.length ?? 0);
  if (text.members && starts && counts && total > 0 && total <= MOST_RESULTS) {
    const cut = (member: string, place: number, size: number): string =>
      start === "end"
        ? member.slice(Math.max(0, member.length - size))
        : member.slice(place - 1, place - 1 + size);
    return oneOfTexts(
      text.members.flatMap((member) =>
        starts.flatMap((place) => counts.map((size) => cut(member, place, size))),
      ),
    );
  }
  const [earliest, latest] = start === "end" ? [1, 1] : [start.min, start.max];
  const longest = Math.min(text.length.max - Math.max(0, earliest - 1), count?.max ?? Infinity);
  const shortest = Math.min(text.length.min - Math.max(0, latest - 1), count?.min ?? Infinity);
  return ofLength(between(Math.max(0, shortest), Math.max(0, longest), 1));
}

export function characters(codes: Numbers): Strings {
  const members = codes.min >= 0 && codes.max <= 255 ? membersOf(codes) : undefined;
  return members
    ? oneOfTexts(members.map((code) => String.fromCharCode(code)))
    : ofLength(between(1, 1));
}
