/** Both ends are included. */
export interface LineRange {
  from: number;
  to: number;
}

export function rangeText({ from, to }: LineRange): string {
  return from === to ? `${from}` : `${from}-${to}`;
}

/** `lines` must not be empty. */
export function rangeOver(lines: number[]): LineRange {
  let [from, to] = [lines[0], lines[0]];
  for (const line of lines) {
    if (line < from) from = line;
    if (line > to) to = line;
  }
  return { from, to };
}

export function ascending(lines: number[]): number[] {
  if (lines.length < 2) return lines;
  return [...new Set(lines)].sort((first, second) => first - second);
}

const SMALL_NUMBERS = "no one two three four five six seven eight nine".split(" ");

/** "one exit", "four jumps", "12 lines". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${SMALL_NUMBERS[count] ?? count} ${count === 1 ? noun : plural}`;
}

export function sentenceCase(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Text from outside the listing, such as a file's name, with nothing that a reader would act on. */
export function harmless(text: string): string {
  return text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "\ufffd");
}

/** Breaks after a space or a stop where it can, and never inside a character. */
export function wrapped(text: string, width: number, indent = ""): string[] {
  if (text.length <= width) return [text];
  const rows: string[] = [];
  let rest = [...text];
  while (rest.length > width) {
    const gap = rest.slice(0, width).findLastIndex((character) => " :;,".includes(character));
    const cut = gap > width / 2 ? gap + 1 : width;
    rows.push(rest.slice(0, cut).join("").trimEnd());
    rest = [...indent, ...rest.slice(rest[cut] === " " ? cut + 1 : cut)];
  }
  return [...rows, rest.join("")];
}
