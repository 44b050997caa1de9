import { groupBy } from "@ungoto/base";
import { at, listed, note, type Spot } from "../../findings.ts";
import type { Finding } from "../../rule.ts";
import { keywordIn, lacksMark } from "../keywords.ts";
import type { Difference, Machine, Port } from "../port.ts";

/** One spelling of a variable, an array or a function, and everywhere that it stands. */
interface Name {
  letters: string;
  mark: string;
  /** Names of different sorts never meet. */
  sort: "" | "()" | "FN";
  spots: Spot[];
}

function namesIn({ lines }: Port): Name[] {
  const names = new Map<string, Name>();
  for (const { line, tokens, statements } of lines) {
    tokens.forEach(({ kind, text, start, end }, index) => {
      const owner = statements.findLast((statement) => statement.start <= start);
      if (kind !== "name" || !owner || /^DEF[A-Z]/.test(owner.keyword)) return;
      if (owner.jumps.some((jump) => jump.start === start)) return;
      const [before, after] = [tokens[index - 1], tokens[index + 1]];
      const isIndexed = after?.kind !== "string" && after?.text === "(";
      const sort =
        before?.kind === "keyword" && before.text === "FN" ? "FN" : isIndexed ? "()" : "";
      const letters = text.replace(/[$%!#&]$/, "");
      const name = names.get(text + sort) ?? {
        letters,
        mark: text.slice(letters.length),
        sort,
        spots: [],
      };
      name.spots.push({ line, start, end });
      names.set(text + sort, name);
    });
  }
  return [...names.values()];
}

function spelt({ letters, mark, sort }: Name): string {
  return sort === "FN" ? `FN${letters}${mark}` : letters + mark + sort;
}

function keyOn({ tokens }: Machine, { letters, mark, sort }: Name): string {
  return letters.slice(0, tokens.significantLetters) + mark + sort;
}

/** Gives names that neither machine confuses with anything, and the lines that bring them in. */
function renamer(
  port: Port,
  names: Name[],
): (group: Name[]) => Pick<Finding, "fix"> & { advice: string } {
  const { from, to } = port;
  const taken = new Set(names.map(({ letters }) => letters.slice(0, 2)));
  return (group) => {
    const [{ letters, mark }] = group;
    // The first letter stays, since DEFINT and its like go by it.
    const fresh = [..."0123456789QXZJKVWY"]
      .map((second) => letters[0] + second)
      .find((name) => !taken.has(name) && !keywordIn(name, to) && !keywordIn(name, from));
    if (!fresh || to.tokens.significantLetters < 2) return { advice: "Rename it." };
    taken.add(fresh);
    const name = fresh + (lacksMark(mark, to) ? "" : mark);
    return { advice: `${name} is free.`, fix: respelling(port, group, name) };
  };
}

function respelling(port: Port, group: Name[], name: string): string[] {
  const spots = group.flatMap((spelling) => spelling.spots);
  return [...groupBy(spots, ({ line }) => line).values()].flatMap((own) => port.fix(own, name));
}

function* check(port: Port): Iterable<Finding> {
  const { from, to } = port;
  const names = namesIn(port);
  const rename = renamer(port, names);
  /** By the other machine's key, the first variable that has it. */
  const holders = new Map<string, Name>();
  for (const group of groupBy(names, (name) => keyOn(from, name)).values()) {
    const [name] = group;
    const hiding = group.find(({ letters, mark }) => keywordIn(letters + mark, to));
    const holder = holders.get(keyOn(to, name));
    const stray = group.find((other) => keyOn(to, other) !== keyOn(to, name));
    if (hiding) {
      const { advice, fix } = rename(group);
      const keyword = keywordIn(hiding.letters + hiding.mark, to);
      const message = `${spelt(hiding)} is a name on ${from.name}, but ${to.name} finds the keyword ${keyword} in it. ${advice}`;
      yield { ...at(hiding.spots[0]), severity: "error", message, fix };
    } else if (lacksMark(name.mark, to)) {
      const { advice, fix } = rename(group);
      const loss = name.mark === "%" ? ", so put INT round what is stored in it" : "";
      const message = `${to.name} has no ${name.mark} variables such as ${spelt(name)}${loss}. ${advice}`;
      yield { ...at(name.spots[0]), severity: "error", message, fix };
    } else if (to.tokens.significantLetters === 1 && name.letters.length > 1) {
      const message = `${spelt(name)} is a name on ${from.name}, but on ${to.name} a name is one letter, and this is a product.`;
      yield { ...at(name.spots[0]), severity: "error", message };
    } else if (holder) {
      const { advice, fix } = rename(group);
      const message = `${spelt(holder)} and ${spelt(name)} are two names on ${from.name}, but one on ${to.name}, which reads only ${to.tokens.significantLetters} of their letters. ${advice}`;
      const related = [note(holder.spots[0], `${spelt(holder)} is first named here.`)];
      yield { ...at(name.spots[0]), message, related, fix };
    } else if (stray) {
      const message = `${listed(group.map(spelt))} are one name on ${from.name}, but not on ${to.name}, which reads more of their letters.`;
      const fix = respelling(port, group.slice(1), name.letters + name.mark);
      yield { ...at(stray.spots[0]), message, fix };
    }
    if (!hiding && !holder) holders.set(keyOn(to, name), name);
  }
}

export const names: Difference = {
  name: "port-name",
  severity: "warning",
  what: "A name that hides a keyword, has a type mark that is missing, or joins or parts from another.",
  check,
};
