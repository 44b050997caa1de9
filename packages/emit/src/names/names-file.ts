import { InputError } from "@ungoto/base";
import type { SourceFile } from "@ungoto/syntax";

const VERSION = 1;

export const SECTIONS = ["variables", "functions", "flags"] as const;

export type Section = (typeof SECTIONS)[number];

/** The names that a user has chosen, by key. docs/names.md describes the keys. */
export interface NamesFile extends Record<Section, Map<string, string>> {
  file: string;
}

/** The user's text in a message, with nothing that a terminal would act on. */
export function quote(text: unknown): string {
  return String(JSON.stringify(text)).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, "\ufffd");
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function parseJson({ name, content }: SourceFile): unknown {
  const text = typeof content === "string" ? content : new TextDecoder().decode(content);
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""));
  } catch (error) {
    const reason = (error as Error).message.replace(/[\p{C}\s]+/gu, " ");
    throw new InputError(`${name}: a names file must be JSON. ${reason}`);
  }
}

function readSection(file: string, section: Section, entries: unknown = {}): Map<string, string> {
  if (!isRecord(entries)) {
    throw new InputError(`${file}: "${section}" must be an object, such as { "H": "height" }.`);
  }
  const names = new Map<string, string>();
  for (const [key, name] of Object.entries(entries)) {
    if (typeof name !== "string" || !/^[A-Za-z_$][\w$]*$/.test(name)) {
      throw new InputError(
        `${file}: ${quote(name)}, given for ${quote(key)} in "${section}", is not a name. ` +
          "Use letters, digits, _ and $, and do not start with a digit.",
      );
    }
    names.set(key, name);
  }
  return names;
}

/** Throws an InputError that says what is wrong with the file. */
export function parseNames(source: SourceFile): NamesFile {
  const file = source.name;
  const json = parseJson(source);
  if (!isRecord(json) || json.version === undefined) {
    throw new InputError(`${file}: a names file is an object with "version": ${VERSION}.`);
  }
  const { version, variables, functions, flags, ...others } = json;
  if (version !== VERSION) {
    throw new InputError(
      `${file}: this ungoto reads names files of version ${VERSION}, not ${quote(version)}.`,
    );
  }
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) {
    const known = SECTIONS.map(quote).join(", ");
    throw new InputError(`${file}: ${quote(unknown)} is not a section. The sections are ${known}.`);
  }
  return {
    file,
    variables: readSection(file, "variables", variables),
    functions: readSection(file, "functions", functions),
    flags: readSection(file, "flags", flags),
  };
}

export function formatNames(namesIn: (section: Section) => object): string {
  const sections = Object.fromEntries(SECTIONS.map((section) => [section, namesIn(section)]));
  return `${JSON.stringify({ version: VERSION, ...sections }, null, 2)}\n`;
}
