const IRREGULAR = [
  ["man", "men"],
  ["woman", "women"],
  ["person", "people"],
  ["child", "children"],
  ["foot", "feet"],
  ["die", "dice"],
  ["life", "lives"],
  ["half", "halves"],
  ["index", "indices"],
  ["matrix", "matrices"],
  ["vertex", "vertices"],
  ["radius", "radii"],
];

/** Nouns that already stand for many things, or for stuff. */
const COLLECTIVE =
  /^(board|grid|map|maze|deck|hand|table|list|array|matrix|data|stack|queue|buffer|screen|field|history|inventory|money|cash|fuel|energy|food|damage|text|memory|series|status)$/;

export function singular(word: string): string {
  const irregular = IRREGULAR.find(([, many]) => many === word);
  if (irregular) return irregular[0];
  if (/(ss|us|is|ics|ies(?<=series|species)|^gas|^news|^odds)$/.test(word)) return word;
  return word
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=ss|sh|ch|x|[dtr]o)es$/, "")
    .replace(/(?<!s)s$/, "");
}

export function isPlural(word: string): boolean {
  return singular(word) !== word;
}

export function plural(word: string): string {
  if (isPlural(word) || COLLECTIVE.test(word)) return word;
  const irregular = IRREGULAR.find(([one]) => one === word);
  if (irregular) return irregular[1];
  return /(s|sh|ch|x)$/.test(word) ? `${word}es` : `${word.replace(/(?<![aeiou])y$/, "ie")}s`;
}

const PARTICIPLES: Record<string, string> = {
  ate: "eaten",
  took: "taken",
  gave: "given",
  drew: "drawn",
  threw: "thrown",
  sank: "sunk",
  chose: "chosen",
  win: "won",
  wins: "won",
  lose: "lost",
  loses: "lost",
  need: "needed",
  owe: "owed",
};

/** The form of a verb that can follow its object, as in "bushels eaten". */
export function participleOf(verb: string): string {
  return Object.hasOwn(PARTICIPLES, verb) ? PARTICIPLES[verb] : verb;
}
