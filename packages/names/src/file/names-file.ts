import { InputError } from "@ungoto/base";
import type { SourceFile } from "@ungoto/syntax";

/** Version 1 had only the first three sections. */
const VERSION = 2;

export const SECTIONS = [
  "variables",
  "functions",
  "flags",
  "labels",
  "outcomes",
  "constants",
] as const;

export type Section = (typeof SECTIONS)[number];

type LineRange = [from: number, to: number];

/** What a user has chosen. docs/names.md describes the keys. */
export interface NamesFile {
  file: string;
  sections: Record<Section, Map<string, string>>;
  /** The lines that are to be functions, and those that are not. */
  wishes: { functions: LineRange[]; inline: LineRange[] };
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

function readRanges(file: string, ranges: unknown = {}): NamesFile["wishes"] {
  const example = '{ "300-380": "function", "500-520": "inline" }';
  if (!isRecord(ranges))
    throw new InputError(`${file}: "ranges" must be an object, such as ${example}.`);
  const wishes: NamesFile["wishes"] = { functions: [], inline: [] };
  for (const [key, wish] of Object.entries(ranges)) {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(key) ?? [];
    if (!(Number(from) <= Number(to)) || (wish !== "function" && wish !== "inline")) {
      throw new InputError(
        `${file}: ${quote(key)}: ${quote(wish)} cannot stand in "ranges", which is like ${example}.`,
      );
    }
    wishes[wish === "function" ? "functions" : "inline"].push([Number(from), Number(to)]);
  }
  return wishes;
}

/** Throws an InputError that says what is wrong with the file. */
export function parseNames(source: SourceFile): NamesFile {
  const file = source.name;
  const json = parseJson(source);
  if (!isRecord(json) || json.version === undefined) {
    throw new InputError(`${file}: a names file is an object with "version": ${VERSION}.`);
  }
  if (json.version !== 1 && json.version !== VERSION) {
    throw new InputError(
      `${file}: this ungoto reads names files of versions 1 and ${VERSION}, not ${quote(json.version)}.`,
    );
  }
  const known = [...SECTIONS, "ranges", "evidence"];
  const unknown = Object.keys(json).find((key) => key !== "version" && !known.includes(key));
  if (unknown !== undefined) {
    throw new InputError(
      `${file}: ${quote(unknown)} is not a section. The sections are ${known.map(quote).join(", ")}.`,
    );
  }
  const sections = SECTIONS.map((section) => [section, readSection(file, section, json[section])]);
  return { file, sections: Object.fromEntries(sections), wishes: readRanges(file, json.ranges) };
}

/** `listed` gives each key of a section with its name and its evidence. */
export function formatNames(
  listed: (section: Section) => [string, { name: string; evidence: string }][],
  wishes: NamesFile["wishes"] | undefined,
): string {
  const names: Record<string, object> = {};
  const evidence: Record<string, object> = {};
  for (const section of SECTIONS) {
    const rows = listed(section);
    names[section] = Object.fromEntries(rows.map(([key, { name }]) => [key, name]));
    const known = rows.flatMap(([key, one]) => (one.evidence ? [[key, one.evidence]] : []));
    if (known.length > 0) evidence[section] = Object.fromEntries(known);
  }
  const ranges = Object.fromEntries([
    ...(wishes?.functions ?? []).map((range) => [range.join("-"), "function"]),
    ...(wishes?.inline ?? []).map((range) => [range.join("-"), "inline"]),
  ]);
  return `${JSON.stringify({ version: VERSION, ...names, ranges, evidence }, null, 2)}\n`;
}
