import { button, element } from "../element.ts";

const SHOWN_FOR = 10_000;

export const toasts = element("div", { class: "toasts", role: "status" });

function showToast(style: string, message: string, action?: HTMLElement): HTMLElement {
  const close = button("Close", () => made.remove());
  const made = element("div", { class: style }, element("span", {}, message), action, close);
  action?.addEventListener("click", () => made.remove());
  toasts.querySelector(".news")?.remove();
  toasts.append(made);
  return made;
}

/** News goes away by itself, unless it `stays`. */
export function tell(message: string, action?: HTMLElement, stays = false): void {
  const made = showToast("news", message, action);
  if (stays) return;
  setTimeout(() => made.matches(":hover, :focus-within") || made.remove(), SHOWN_FOR);
}

function withdrawComplaint(): void {
  toasts.querySelector(".complaint")?.remove();
}

/** A complaint stays until it is closed, or the user tries something else. */
export function complain(message: string): void {
  withdrawComplaint();
  showToast("complaint", message);
}

/** Does something that the user asked for, and says why if it fails. */
export function attempt(action: () => Promise<void>): void {
  withdrawComplaint();
  action().catch((error: Error) => error.name === "AbortError" || complain(error.message));
}
