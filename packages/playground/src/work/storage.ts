import { BLANK, formatWork, parseWork, type Work } from "./work.ts";

const KEY = "ungoto.work";
const UNREADABLE_KEY = "ungoto.work.unreadable";

type Complain = (message: string) => void;

/** What cannot be read is set aside, so that the next save does not destroy it. */
export function loadWork(complain: Complain): Work {
  try {
    const stored = localStorage.getItem(KEY);
    try {
      return stored === null ? BLANK : parseWork(stored);
    } catch (error) {
      localStorage.setItem(UNREADABLE_KEY, stored ?? "");
      const where = `It is kept in this site's storage as ${UNREADABLE_KEY}.`;
      complain(`The saved listing ${(error as Error).message}. ${where}`);
    }
  } catch {
    // Storage is switched off, which the first save reports.
  }
  return BLANK;
}

let hasFailed = false;

export function saveWork(work: Work, complain: Complain): void {
  try {
    localStorage.setItem(KEY, formatWork(work));
    hasFailed = false;
  } catch {
    if (!hasFailed) complain("The browser cannot store this listing, so a reload will lose it.");
    hasFailed = true;
  }
}
