// READ as an error handler sees it. The machine stores what it could read of a bad item before it
// raises the error, and moves on in the DATA only when the whole statement has succeeded.
import { BasicError } from "./basic-error.ts";
import { dataPosition } from "./data.ts";
import { perSession, type DataItem } from "./machine.ts";

const statement = /* @__PURE__ */ perSession((): { error?: BasicError } => ({}));

/** An item, and then ever less of it. */
function partsOf(item: DataItem): DataItem[] {
  if (typeof item === "object") return "faulty" in item ? [{ quoted: item.faulty }, ""] : [""];
  const text = String(item);
  return [...text].map((_, cut) => text.slice(0, -1 - cut));
}

/** What `read` makes of the item for one of a READ's variables, counting from 0. */
export function readAhead<Value>(place: number, read: () => Value): Value {
  const [state, position] = [statement(), dataPosition()];
  if (place > 0 && state.error) throw state.error;
  state.error = undefined;
  const { next } = position;
  const entry = position.items[next + place];
  const whole = entry?.item;
  for (let parts; ; entry.item = parts.shift() ?? "") {
    position.next = next + place;
    try {
      return read();
    } catch (error) {
      // Only a bad item is blamed on the DATA's line.
      if (!(error instanceof BasicError) || error.line === undefined) throw error;
      state.error ??= error;
      parts ??= partsOf(whole);
    } finally {
      position.next = next;
      if (entry) entry.item = whole;
    }
  }
}

/** Ends a READ of so many variables. */
export function finishRead(count: number): void {
  const { error } = statement();
  if (error) throw error;
  dataPosition().next += count;
}
