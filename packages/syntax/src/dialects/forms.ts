// How a record writes its keywords, functions and commands.
import type { Builtin } from "../builtin.ts";
import { partial, procedure, total, type Facts } from "./builtins.ts";
import type { Command, Parameter, Signature } from "./dialect.ts";

type Gives = Signature["gives"];

export function words(list: string): string[] {
  return list.trim().split(/\s+/);
}

/** A function's forms: one for each list of parameters. */
export function giving(gives: Gives, builtin: Builtin, ...lists: Parameter[][]): Signature[] {
  return lists.map((takes) => ({ takes, gives, builtin }));
}

function formOf(make: typeof total) {
  return (name: string, takes: Parameter[], gives: Gives, facts?: Facts): Signature[] => {
    const result = gives === "string" || gives === "double" ? gives : "number";
    return giving(gives, make(name, result, facts), takes);
  };
}

/** A function of one form, with a builtin of its own that cannot fail; and one that can. */
export const totalForm = formOf(total);
export const partialForm = formOf(partial);

/** A command that only calls its builtin. */
export function plain(pattern: string, name: string, facts?: Facts): Command {
  return { pattern, builtin: procedure(name, facts) };
}

/** The same forms or commands, each with these facts too. */
export function each<Form>(facts: Partial<NoInfer<Form>>, forms: Form[]): Form[] {
  return forms.map((form) => ({ ...form, ...facts }));
}

/** The same forms, with these facts changed in each builtin. */
export function amended(facts: Partial<Builtin>, forms: Signature[]): Signature[] {
  return forms.map((form) => ({ ...form, builtin: form.builtin && { ...form.builtin, ...facts } }));
}
