// Documents for Prettier's printer, which break as those of its own TypeScript formatter do.
import { builders, printer, utils } from "prettier/doc";
import { isLogical, isOperator, WIDTH, type Code, type Part } from "./code.ts";
import * as shapes from "./shapes.ts";

type Doc = builders.Doc;

const { align, breakParent, conditionalGroup, fill, group, hardline, ifBreak } = builders;
const { indent, indentIfBreak, join, line, softline } = builders;
const { childrenOf, itemsOf } = shapes;

/** The forms in which a run of operators is broken with no further indent. */
const LEVEL = new Set<string | undefined>(["return", "arrow", "for", "assignment"]);

/** A piece of code, and those that it is inside. */
interface Place {
  code: Code;
  outer?: Place;
}

/** On rows of its own, one step in, if its group is broken. */
function inset(contents: Doc, gap: Doc = softline): Doc {
  return [indent([gap, contents]), gap];
}

function commas(items: Doc[], last: Doc = ifBreak(",")): Doc {
  return [join([",", line], items), last];
}

function kindOf(code: Code): string {
  return isOperator(code.form) ? (isLogical(code.form) ? "logical" : "binary") : code.form;
}

function operatorsDoc(place: Place): Doc {
  const { code, outer } = place;
  const [first, ...others] = shapes.runOf(code);
  const context = outer?.code.form;
  const neighbours = outer ? [outer.code, ...childrenOf(code)] : childrenOf(code);
  const isAlone = neighbours.every((one) => kindOf(one) !== kindOf(code));
  const isGrouped = isAlone && !(context === "test" && isLogical(code.form));
  const head = group(docOf(first.operand, place));
  const rest = others.map(({ operator, operand }): Doc => {
    const tail = [operator, line, docOf(operand, place)];
    return [" ", isGrouped ? group(tail) : tail];
  });
  if (context === "test") return [head, rest];
  if (context === "prefix") return group(inset([head, rest]));
  const around = outer?.outer?.code.form;
  const isLevel =
    context === "conditional" ? around !== "return" && around !== "call" : LEVEL.has(context);
  return group([head, isLevel ? rest : indent(rest)]);
}

function conditionalDoc(place: Place): Doc {
  const { code, outer } = place;
  const [test, then, otherwise] = childrenOf(code).map((child) => docOf(child, place));
  // Within another conditional, it is the test (0) or a branch, and a branch breaks with the whole.
  const role = outer?.code.form === "conditional" ? childrenOf(outer.code).indexOf(code) : -1;
  const branches = [line, "? ", align(2, then), line, ": ", align(2, otherwise)];
  if (role === 1) return [ifBreak("", "("), test, branches, ifBreak("", ")")];
  if (role === 2) return [align(2, test), branches];
  const whole = group([test, indent(branches)]);
  return role === 0 ? group(inset(whole)) : whole;
}

function arrowDoc(place: Place, isHugged = false): Doc {
  const [head, body] = childrenOf(place.code);
  const start = [isHugged ? head.text : docOf(head, place), " =>"];
  const value = docOf(body, place);
  if (body.text.startsWith("{")) return [start, " ", value];
  if (body.form === "conditional") {
    return [start, " ", group([ifBreak("", "("), indent([softline, value]), ifBreak("", ")")])];
  }
  return group([start, group([indent([line, value]), isHugged ? [ifBreak(","), softline] : ""])]);
}

function argumentsDoc(place: Place): Doc {
  const args = itemsOf(place.code);
  const last = args.at(-1);
  if (!last) return "()";
  const docs = args.map((argument) => docOf(argument, place));
  const spread = ["(", inset(commas(docs, last.text.startsWith("...") ? "" : undefined)), ")"];
  if (args.length > 1 && args.some(shapes.takesCallback))
    return group(spread, { shouldBreak: true });
  if (!shapes.canHug(last)) return group(spread);

  const hugged =
    last.form === "arrow" ? arrowDoc({ code: last, outer: place }, true) : docs[docs.length - 1];
  const hugging = (doc: Doc): Doc => ["(", join(", ", [...docs.slice(0, -1), doc]), ")"];
  const broken = [
    hugging(group(hugged, { shouldBreak: true })),
    group(spread, { shouldBreak: true }),
  ];
  return utils.willBreak(hugged)
    ? [breakParent, conditionalGroup(broken)]
    : conditionalGroup([hugging(hugged), ...broken]);
}

function chainDoc(place: Place): Doc {
  const [subject, ...calls] = childrenOf(place.code);
  const head = docOf(subject, place);
  const links = calls.map((link): Doc => [".", docOf(link, place)]);
  if (links.length === 1) return group([head, links]);
  const made = subject.form === "call" ? [subject, ...calls] : calls;
  const stacked = [head, indent([hardline, join(hardline, links)])];
  const isIntricate =
    made.length > 2 && !made.flatMap(itemsOf).every((one) => shapes.isSimple(one));
  return isIntricate ? group(stacked) : conditionalGroup([[head, links], stacked]);
}

function arrayDoc(place: Place): Doc {
  const items = itemsOf(place.code);
  if (items.length === 0) return "[]";
  if (items.every(shapes.isNumber)) {
    const id = Symbol();
    const filled = items.flatMap((item, at): Doc[] =>
      at < items.length - 1
        ? [`${item.text},`, line]
        : [[item.text, ifBreak(",", "", { groupId: id })]],
    );
    return group(["[", inset(fill(filled)), "]"], { id });
  }
  const isTable = items.every((item) => item.form === "array" && itemsOf(item).length > 1);
  const docs = items.map((item) => group(docOf(item, place)));
  return group(["[", inset(commas(docs)), "]"], { shouldBreak: isTable && items.length > 1 });
}

function assignmentDoc(place: Place): Doc {
  const [target, sign, value] = place.code.parts as [Part, string, Code];
  const left = [group(docOf(target, place)), sign.trimEnd()];
  const right = docOf(value, place);
  if (shapes.movesDown(value)) return group([left, group(indent([line, right]))]);
  const isTiny =
    ["number", "template"].includes(value.form) || value.text === "true" || value.text === "false";
  if (isTiny && !utils.canBreak(left)) return [left, " ", right];
  const id = Symbol();
  return group([left, group(indent(line), { id }), indentIfBreak(right, { groupId: id })]);
}

function contentsOf(place: Place): Doc {
  const { code, outer } = place;
  if (isOperator(code.form)) return operatorsDoc(place);
  const inner = (part: Part): Doc => docOf(part, place);
  const [first] = childrenOf(code);
  switch (code.form) {
    case "conditional":
      return conditionalDoc(place);
    case "arrow":
      return arrowDoc(place);
    case "call":
      return [inner(code.parts[0]), argumentsDoc(place)];
    case "chain":
      return chainDoc(place);
    case "array":
      return arrayDoc(place);
    case "assignment":
      return assignmentDoc(place);
    case "object":
      return group(["{", inset(commas(itemsOf(code).map(inner)), line), "}"]);
    case "member":
      if (outer?.code.form !== "array") break;
      return [inner(first), group(indent([softline, ".", inner(code.parts[2])]))];
    case "index":
      return [
        inner(code.parts[0]),
        childrenOf(code).map((one) =>
          one.form === "number" ? ["[", one.text, "]"] : group(["[", inset(inner(one)), "]"]),
        ),
      ];
    case "return":
      if (!isOperator(first.form)) break;
      return ["return ", group([ifBreak("("), inset(inner(first)), ifBreak(")")]), ";"];
    case "test":
      if (shapes.isNegatedLogic(first)) break;
      return ["(", group(inset(inner(first))), ")"];
    case "for": {
      const [init, test, update] = childrenOf(code).map(inner);
      const clauses = [init, ";", line, test, ";", update ? [line, update] : ""];
      return ["for (", group(inset(clauses)), ")"];
    }
    case "clause":
      return group([inner(first), indent([line, inner(code.parts[2])])]);
  }
  return code.parts.map(inner);
}

function docOf(part: Part, outer?: Place): Doc {
  if (typeof part === "string") return part;
  if (part.parts.length === 0) return part.text;
  const contents = contentsOf({ code: part, outer });
  return part.isBracketed ? ["(", contents, ")"] : contents;
}

/** The code after an indent, on as many rows as it needs. */
export function layOut(code: Code, margin: string): string {
  if (!code.needsLayout && margin.length + code.text.length <= WIDTH) return margin + code.text;
  const doc = [margin, align(margin.length, docOf(code))];
  return printer.printDocToString(doc, { printWidth: WIDTH, tabWidth: 2 }).formatted;
}
