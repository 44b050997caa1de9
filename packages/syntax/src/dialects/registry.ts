import { InputError, memoize } from "@ungoto/base";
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

export const dialectOf = memoize((name: DialectName): Dialect => {
  if (!DIALECT_NAMES.includes(name))
    throw new InputError(
      `There is no dialect "${name}". The dialects are ${DIALECT_NAMES.join(", ")}.`,
    );
  return { ...RECORDS[name], ...RECORDS[name].language(), name };
});

/** With all that its disk BASIC adds, if it has one. */
export const dialectWithDisk = memoize(
  (name: DialectName): Dialect => RECORDS[name].disk?.extend(dialectOf(name)) ?? dialectOf(name),
);

/**
 * A listing that was written for a machine, and uses what only its disk BASIC has, had a disk. One
 * that is merely being tried on the machine, as far as can be told, gets the machine without.
 */
export function dialectFor({ dialect: name, detection, lines }: Listing): Dialect {
  const marks = RECORDS[name].disk?.marks;
  const hadDisk = marks && (detection !== undefined || lines.some(({ text }) => marks.test(text)));
  return hadDisk ? dialectWithDisk(name) : dialectOf(name);
}
