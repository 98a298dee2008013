import type { Symbols } from "@dabira/rules/internal";
import type { Repertoire } from "./model.ts";
import { endingsOf } from "./tokens.ts";

const NO_ENDING = [""];

/** The mark on a word's last letter may be met by its ending, which is chosen later. */
export const isOpen = ({ to }: Repertoire, { text, marks }: Symbols, at: number): boolean =>
  at === text.length - 1 && to === "tg" && marks[at] !== 0;

/** What may be added to a symbol's output to meet its demand. */
export const endingsAt = (model: Repertoire, symbols: Symbols, at: number): readonly string[] =>
  isOpen(model, symbols, at) ? endingsOf(model, symbols.text.endsWith("ی")) : NO_ENDING;

export function meets(demand: RegExp, output: string, endings: readonly string[]): boolean {
  for (const ending of endings) if (demand.test(output + ending)) return true;
  return false;
}
