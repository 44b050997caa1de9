import { element } from "../element.ts";
import type { ToProgram } from "./protocol.ts";

/** Tab is left to the page, so that the keyboard can always leave the screen. */
const NAMED_KEY = /^(Enter|Backspace|Escape|Arrow\w+|Home|End|Page\w+|Insert|Delete|F(\d|10))$/;

const TOUCH_KEYS = {
  Esc: "Escape",
  "←": "ArrowLeft",
  "↑": "ArrowUp",
  "↓": "ArrowDown",
  "→": "ArrowRight",
  Space: " ",
  Enter: "Enter",
};

type Send = (message: ToProgram) => void;

/** An unseen text field that takes the keys. Being a real one, it brings up a phone's keyboard. */
export function keyField(send: Send): HTMLTextAreaElement {
  const field = element("textarea", {
    class: "key-field",
    "aria-label": "The program's keyboard",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  const down = new Map<string, string>();
  const sendHeld = (): void => send({ kind: "held", key: [...down.values()].at(-1) ?? "" });
  let seen: string[] = [];

  field.addEventListener("keydown", (event) => {
    const { key, code, ctrlKey, metaKey, altKey, isComposing } = event;
    const isOurs = [...key].length === 1 || NAMED_KEY.test(key);
    if (!isOurs || ctrlKey || metaKey || altKey || isComposing) return;
    event.preventDefault();
    down.set(code, key);
    sendHeld();
    send({ kind: "key", key });
  });
  field.addEventListener("keyup", ({ code }) => {
    down.delete(code);
    sendHeld();
  });
  field.addEventListener("blur", () => {
    down.clear();
    sendHeld();
  });
  // Pasted text, accents and most phones' keyboards give no keys, only a new value.
  field.addEventListener("input", () => {
    const now = [...field.value];
    while (seen.some((character, index) => character !== now[index])) {
      seen.pop();
      send({ kind: "key", key: "Backspace" });
    }
    for (const key of now.slice(seen.length)) {
      send({ kind: "key", key: key === "\n" ? "Enter" : key });
    }
    seen = now;
  });
  return field;
}

/** The keys that a phone's keyboard lacks. */
export function touchKeys(send: Send): HTMLElement {
  const keys = Object.entries(TOUCH_KEYS).map(([label, key]) => {
    const made = element("button", { type: "button", class: "button", tabindex: "-1" }, label);
    made.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      send({ kind: "held", key });
      send({ kind: "key", key });
    });
    for (const release of ["pointerup", "pointerleave"]) {
      made.addEventListener(release, () => send({ kind: "held", key: "" }));
    }
    return made;
  });
  return element("div", { class: "touch-keys" }, keys);
}
