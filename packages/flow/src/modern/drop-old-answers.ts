import type { Program } from "@ungoto/lower/ir";
import { isStoredByCallback } from "../data/input-form.ts";
import { uncheckedWhole } from "./drop-checks.ts";

/**
 * An empty answer is 0 or "", and not the variable's old value.
 *
 *     bet = await inputNumber("BET? ", bet);    =>    const bet = await inputNumber("BET? ");
 */
export function dropOldAnswers({ steps, machine }: Program): void {
  for (const step of steps) {
    const { operation } = step;
    if (operation.kind !== "act" || operation.action.kind !== "input") continue;
    const fields = operation.action.fields.map(({ target, convert }) => {
      const isPlain = convert?.meaning === "whole" && !convert.answers;
      return { target, convert: (isPlain && uncheckedWhole(convert, machine)) || convert };
    });
    const input = { ...operation.action, fields, isWatched: false };
    // An empty answer calls no callback, so there the variable must have a value already.
    const keepsOld = input.keepsOld && isStoredByCallback(input);
    step.operation = { ...operation, action: { ...input, keepsOld } };
  }
}
