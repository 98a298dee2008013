import { FORMATS, type Format, formatOf } from "@dabira/documents";
import { type Command, InvalidArgumentError } from "commander";

export interface TextFlags {
  text?: string;
  out?: string;
  encoding?: string;
  overwrite?: boolean;
  format?: Format;
  columns?: (string | number)[];
  fields?: string[];
  separator?: string;
}

function parseFormat(name: string): Format {
  const format = formatOf(`.${name}`);
  if (format) return format;
  throw new InvalidArgumentError(`The formats are ${FORMATS.join(", ")}.`);
}

function parseNames(list: string, earlier: string[] = []): string[] {
  const names = list.split(",").map((name) => name.trim());
  if (names.includes("")) throw new InvalidArgumentError("It must be names with commas between them.");
  return [...earlier, ...names];
}

const parseColumns = (list: string, earlier: (string | number)[] = []): (string | number)[] => [
  ...earlier,
  ...parseNames(list).map((name) => (/^\d+$/.test(name) ? Number(name) : name)),
];

/** Gives a command the arguments of one that converts text and documents. */
export function textCommand(command: Command): Command {
  return command
    .argument("[files...]", "files, folders or globs (default: standard input)")
    .option("--text <text>", "take this text instead")
    .option("-o, --out <path>", "a file, or a folder for several inputs (default: standard output)")
    .option("--overwrite", "let --out replace an input")
    .option("--encoding <name>", "of the inputs, such as windows-1256 (default: utf-8, or what a BOM says)")
    .option("--format <name>", `${FORMATS.join(", ")} (default: by the extension)`, parseFormat)
    .option("--columns <list>", "of CSV and TSV: names, or numbers from 1 (default: all)", parseColumns)
    .option("--separator <character>", "of CSV (default: found from the first rows)")
    .option(
      "--fields <list>",
      "of JSON and YAML: keys or dotted paths (default: every string value)",
      parseNames,
    );
}
