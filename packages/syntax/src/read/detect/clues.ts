import { append } from "@ungoto/base";
import { DIALECT_NAMES, type DialectName } from "../../dialects/names.ts";
import type { Clue } from "../../dialects/profile.ts";
import { RECORDS } from "../../dialects/registry.ts";

/** A clue that more dialects than this share tells little. */
const FEW = 3;

/** The dialects that can be detected. Among those that fit equally, the first is taken. */
export function candidates(): DialectName[] {
  const rankOf = (name: DialectName): number => RECORDS[name].detection?.rank ?? 0;
  return DIALECT_NAMES.filter(rankOf).sort((first, second) => rankOf(first) - rankOf(second));
}

let gathered: [Clue, DialectName[]][] | undefined;

/** Every record's clues, each with the dialects that list it. Of equal findings, the first is named. */
export function allClues(): [Clue, DialectName[]][] {
  if (gathered) return gathered;
  const owners = new Map<Clue, DialectName[]>();
  for (const name of candidates())
    for (const clue of RECORDS[name].detection?.clues() ?? []) append(owners, clue, name);
  const isVague = ([, dialects]: [Clue, DialectName[]]): number => Number(dialects.length > FEW);
  return (gathered = [...owners].sort((first, second) => isVague(first) - isVague(second)));
}
