import type { TokenRules } from "../../dialects/profile.ts";
import { inCapitals, isSymbol, matchAt, Scanner } from "../scanner.ts";
import type { Token } from "../tree.ts";

const PAIR =
  /(?:END *IF|END +(?:SELECT|SUB|FUNCTION|TYPE|DEF)|CASE +ELSE|GO +(?:TO|SUB))(?![\w.$])|(?:TAB|SPC) *\(/y;
const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:[ED][+-]?\d+)?[%&!#]?|&(?:H[\dA-F]+|O?[0-7]+)[%&]?/y;
const WORD = /[A-Z][A-Z\d.]*[$%&!#]?/y;
const OPERATOR = /< *[=>]|> *[=<]|= *[<>]|[-+*/\\^<=>]/y;

let keywords: Set<string> | undefined;

/** Names and keywords are in capitals. */
export function tokenizeQbasic(text: string, rules: TokenRules): Token[] {
  keywords ??= new Set(rules.keywords);
  const capitals = inCapitals(text);
  const scanner = new Scanner(text);
  while (scanner.position < text.length) {
    const { position } = scanner;
    const first = text[position];
    let found;
    if (first === " " || first === "\t") scanner.position++;
    else if (first === '"') scanner.takeString();
    else if (first === "'") {
      scanner.take("symbol", ":", 0);
      scanner.take("keyword", "REM", 1);
      scanner.takeTextAfter("REM");
    } else if (first === "?") scanner.take("keyword", "PRINT", 1);
    else if ((found = matchAt(WORD, capitals, position))) {
      // `PRINT#1` is a keyword and a mark, but `END$` is a name.
      const bare = found.endsWith("#") || found.endsWith("&") ? found.slice(0, -1) : found;
      const isField = isSymbol(scanner.tokens.at(-1), ".");
      const pair = !isField && matchAt(PAIR, capitals, position);
      if (pair) {
        const spelling = pair.replaceAll(" ", "").replace(/^(END|CASE)/, "$1 ");
        scanner.take("keyword", spelling, pair.length);
      } else if (keywords.has(bare) && !isField) {
        scanner.take("keyword", bare);
        scanner.takeTextAfter(bare);
      } else scanner.take("name", found);
    } else if ((found = matchAt(NUMBER, capitals, position))) scanner.take("number", found);
    else if ((found = matchAt(OPERATOR, capitals, position)))
      scanner.take("keyword", found[0] + found.slice(1).trim(), found.length);
    else scanner.take("symbol", first);
  }
  return scanner.tokens;
}
