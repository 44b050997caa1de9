import { InputError } from "@ungoto/base";
import type { DialectName, Listing } from "../listing.ts";
import { altair } from "./altair.ts";
import { applesoft } from "./applesoft.ts";
import { c64 } from "./c64.ts";
import type { Dialect, DialectRecord } from "./dialect.ts";
import { ecma55 } from "./ecma55.ts";
import { gwbasic } from "./gwbasic/record.ts";
import { mc10 } from "./mc10.ts";
import { DIALECT_NAMES } from "./names.ts";
import { pocket } from "./pocket.ts";
import { qbasic } from "./qbasic/record.ts";
import { trs80 } from "./trs80/record.ts";

export const RECORDS: Record<DialectName, DialectRecord> = {
  altair,
  c64,
  applesoft,
  mc10,
  trs80,
  gwbasic,
  qbasic,
  pocket,
  ecma55,
};

const built = new Map<DialectName, Dialect>();

export function dialectOf(name: DialectName): Dialect {
  const known = built.get(name);
  if (known) return known;
  if (!DIALECT_NAMES.includes(name))
    throw new InputError(
      `There is no dialect "${name}". The dialects are ${DIALECT_NAMES.join(", ")}.`,
    );
  const { language, ...profile } = { ...RECORDS[name], name };
  const dialect = { ...profile, ...language(profile) };
  built.set(name, dialect);
  return dialect;
}

/**
 * A listing that was written for a machine, and uses what only its disk BASIC has, had a disk. One
 * that is merely being tried on the machine, as far as can be told, gets the machine without.
 */
export function dialectFor({ dialect: name, detection, lines }: Listing): Dialect {
  const dialect = dialectOf(name);
  const { withDisk } = dialect;
  const isNative = (marks: RegExp): boolean =>
    detection !== undefined || lines.some(({ text }) => marks.test(text));
  return withDisk && isNative(withDisk.marks) ? withDisk.dialect : dialect;
}
