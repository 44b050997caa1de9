import type { Variable } from "@ungoto/lower/ir";
import type { ValueType } from "@ungoto/syntax/builtin";
import { capitalised } from "../names/variable-name.ts";
import { nameOf, type Writer } from "./writer.ts";

function importType(writer: Writer, name: string): string {
  writer.imports.add(`type ${name}`);
  return name;
}

export function typeName(writer: Writer, type: ValueType): string {
  if (type === "double") return importType(writer, "Double");
  return type === "opaque" ? "object" : type;
}

/** `w: NumberArray` */
export function annotated(writer: Writer, variable: Variable): string {
  const { isArray, type } = variable;
  const name = isArray ? importType(writer, `${capitalised(type)}Array`) : typeName(writer, type);
  return `${nameOf(writer, variable)}: ${name}`;
}

/** A `let` that is given its value later; with `isAsserted`, in a way that `tsc` cannot see. */
export function declareBare(writer: Writer, variable: Variable, isAsserted = false): string {
  return `let ${annotated(writer, variable).replace(":", isAsserted ? "!:" : ":")}`;
}

export function resultType(type: string, waits: boolean): string {
  return waits ? `Promise<${type}>` : type;
}
