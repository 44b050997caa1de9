import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

/** Gathers the licences of the packages that the bundles hold. */
export function writeLicenses(inputs: string[]): void {
  const folders = new Set(
    inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []),
  );
  const sections = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? readFileSync(`${folder}/${file}`, "utf8") : "";
    return `==== ${name} ${version} (${license})\n\n${text}`;
  });
  // The playground's folder may be published by itself.
  for (const folder of ["dist", "dist/playground"].filter((path) => existsSync(path))) {
    writeFileSync(`${folder}/LICENSES.txt`, sections.join("\n"));
  }
}
