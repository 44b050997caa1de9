// An ESLint rule. Packages import one way, so a circle can only be made of relative imports.
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import ts from "typescript";

const importsByFile = new Map();

function importsOf(file) {
  if (!importsByFile.has(file)) {
    const text = existsSync(file) ? readFileSync(file, "utf8") : "";
    const names = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
    const own = names.filter((name) => name.startsWith("."));
    importsByFile.set(
      file,
      own.map((name) => resolve(dirname(file), name)),
    );
  }
  return importsByFile.get(file);
}

function shortestWay(from, to) {
  const ways = new Map([[from, [from]]]);
  for (const [file, way] of ways) {
    if (file === to) return way;
    for (const next of importsOf(file)) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
}

export const noImportCircle = {
  create: (context) => ({
    "ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression"(node) {
      const name = node.source?.value;
      if (!name?.startsWith(".")) return;
      const way = shortestWay(resolve(dirname(context.filename), name), context.filename);
      const files = way?.map((file) => basename(file)).join(" → ");
      if (files) context.report({ node, message: `This import closes a circle: ${files}.` });
    },
  }),
};
