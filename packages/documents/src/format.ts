export const FORMATS = [
  "text",
  "html",
  "xhtml",
  "markdown",
  "srt",
  "vtt",
  "csv",
  "tsv",
  "json",
  "jsonl",
  "epub",
  "docx",
] as const;

export type Format = (typeof FORMATS)[number];

const ALIASES = new Map<string, Format>([
  ["txt", "text"],
  ["htm", "html"],
  ["md", "markdown"],
  ["webvtt", "vtt"],
  ["tab", "tsv"],
  ["ndjson", "jsonl"],
  ["dotx", "docx"],
]);

/**
 * The format that a file's extension states.
 *
 * @example
 * formatOf("Notes.MD"); // "markdown"
 * formatOf("photo.png"); // undefined
 */
export function formatOf(fileName: string): Format | undefined {
  const extension = /\.([a-z]+)$/i.exec(fileName)?.[1]?.toLowerCase() ?? "";
  return FORMATS.find((format) => format === extension) ?? ALIASES.get(extension);
}

/** Whether files of this format are zips, and so are bytes and never text. */
export const isZipped = (format: Format): format is "epub" | "docx" => format === "epub" || format === "docx";
