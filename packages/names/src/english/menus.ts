import { summaryOf, type Summary } from "./summaries.ts";

const KEY = String.raw`(\d{1,2}|[A-Z])`;
const TEXT = String.raw`([A-Z][A-Z' /-]*?[A-Z])(?=\s*(?:$|[,;.:?()[<]|\s\s|\s(?:OR|AND)\s+\W?\w\b|\s\W?\w\W?\s*[=)>-]|\s\d))`;

/** "1=FIRE", "(1) FIRE", "1. FIRE", "1 FOR FIRE", and "FIRE=1", "FIRE (1)". */
function menuForms(): RegExp[] {
  return [
    new RegExp(
      String.raw`(?<![\w.'-])${KEY}(?:['"]?\s*(?:[=)>\]:]|-+(?!\d)|\.(?!\d))\s*(?:(?:FOR|TO|IF)\s)?|['"]?\s+(?:FOR|TO|IF)\s+)\s*${TEXT}`,
      "gi",
    ),
    new RegExp(String.raw`^\s*(\d{1,2})\s+${TEXT}`, "gim"),
    new RegExp(
      String.raw`(?<![A-Z])(?<text>[A-Z]+(?: [A-Z]+){0,2})\s*(?:=|\(|\.{2,}|-+(?:TYPE)?)\s*(?<key>\d{1,2})\b(?!\s*(?:-|TO\b))`,
      "gi",
    ),
  ];
}

let forms: RegExp[] | undefined;

/** What each answer stands for, if the rows offer two or more. Later rows outrank earlier ones. */
export function menuIn(rows: string[]): Map<string, Summary> | undefined {
  const offering = rows.filter((row) => /[1-9=)>\]]|\b[A-Z]\b\W/i.test(row));
  const menus = (forms ??= menuForms()).map((form) => {
    const menu = new Map<string, Summary>();
    for (const row of offering) {
      for (const match of row.slice(0, 200).matchAll(form)) {
        const { key = match[1], text = match[2] } = match.groups ?? {};
        const summary = /^(yes|no)$/i.test(text)
          ? { words: [text.toLowerCase()], isDeed: false }
          : summaryOf(text.replace(/^(OR|AND) /i, ""));
        if (summary) menu.set(key.toUpperCase(), summary);
      }
    }
    return menu;
  });
  const best = menus.reduce((most, menu) => (menu.size > most.size ? menu : most));
  return best.size > 1 ? best : undefined;
}
