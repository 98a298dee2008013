import { DabiraError } from "@dabira/core";

/** Texts, and what each system made of them. */
export interface Comparison {
  sources: readonly string[];
  /** By system, line for line with the sources. */
  outputs: Readonly<Record<string, readonly string[]>>;
}

export interface Item {
  /** From 1. */
  line: number;
  source: string;
  /** In the order of the systems. */
  outputs: string[];
}

const isLines = (lines: unknown): lines is string[] =>
  Array.isArray(lines) && lines.every((line) => typeof line === "string");

/** Texts that look the same must count as the same. */
const tidy = (text: string): string => text.trim().normalize();

/** The systems' names, and an item for each source that is not blank. */
export function itemsOf({ sources, outputs }: Comparison): { systems: string[]; items: Item[] } {
  const refuse = (message: string) => new DabiraError("INVALID_INPUT", message);
  if (!isLines(sources)) throw refuse('"sources" must be an array of strings.');
  const systems = Object.keys(outputs ?? {});
  if (systems.length < 2) throw refuse("There must be two systems, at least, to compare.");
  for (const system of systems) {
    if (!isLines(outputs[system]) || outputs[system].length !== sources.length) {
      throw refuse(`The outputs of ${system} must be ${sources.length} strings, one for each source.`);
    }
  }
  const items = sources
    .map((source, index) => ({
      line: index + 1,
      source: tidy(source),
      outputs: systems.map((system) => tidy(outputs[system]![index]!)),
    }))
    .filter(({ source }) => source !== "");
  if (items.length === 0) throw refuse("There is nothing to compare: the sources are empty.");
  return { systems, items };
}
