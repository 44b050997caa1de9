import { raise, refuse } from "./errors.ts";
import { spellingOf } from "./literals.ts";
import { machine, perSession } from "./machine.ts";

const reader = /* @__PURE__ */ perSession(() => ({
  items: Object.entries(machine.session.data).flatMap(([line, items]) =>
    items.map((item) => ({ item, line: Number(line) })),
  ),
  next: 0,
  line: 0,
}));

/** Which item is next, and the line of the last, for a machine whose programs PEEK them. */
export function dataPosition(): ReturnType<typeof reader> {
  return reader();
}

/** The next item as `parse` reads it. An item that is refused is an error in its own line. */
export function readItem<Value>(
  parse: (text: string, quoted: boolean) => Value | undefined,
): Value {
  const state = reader();
  const { item, line } = state.items[state.next] ?? refuse("outOfData", state.items.length);
  state.line = line;
  let value: Value | undefined;
  if (typeof item === "number") value = parse(spellingOf(item), false);
  else if (typeof item === "string") value = parse(item, false);
  else if ("quoted" in item) value = parse(item.quoted, true);
  if (value === undefined) {
    raise("syntax", { value: typeof item === "object" ? Object.values(item)[0] : item }, line);
  }
  state.next++;
  return value;
}

export function readNumber(): number {
  return readItem((text, quoted) => (quoted ? undefined : machine.dialect.parseNumber(text)));
}

export function readString(): string {
  return readItem((text) => text);
}

/** READ goes on from the first item in or after `line`. */
export function restore(line = 0): void {
  const state = reader();
  const index = state.items.findIndex((entry) => entry.line >= line);
  state.next = index < 0 ? state.items.length : index;
}
