import { type Command, InvalidArgumentError } from "commander";

export function number(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number, such as 100 or 0.5.");
}

export const list = (text: string): string[] => text.split(",").map((item) => item.trim());

/** The reader gives column names in lower case. */
export const column = (text: string): string => text.trim().toLowerCase();

export interface CategoryFlags {
  by?: string | false;
}

export function withCategories(command: Command): Command {
  return command
    .option("--by <column>", "the column of categories (default: category, or else file)", column)
    .option("--no-by", "ignore categories");
}

export function withSeed(command: Command): Command {
  return command.option("--seed <number>", "the same seed gives the same rows", number, 42);
}
