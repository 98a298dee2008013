export const FORMATS = [
  "text",
  "html",
  "xhtml",
  "markdown",
  "srt",
  "vtt",
  "ass",
  "csv",
  "tsv",
  "json",
  "jsonl",
  "yaml",
  "po",
  "android",
  "xliff",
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
  ["ssa", "ass"],
  ["arb", "json"],
  ["yml", "yaml"],
  ["pot", "po"],
  ["xlf", "xliff"],
  ["dotx", "docx"],
]);

/** Android's resources are told from other XML by their name, or by their folder. */
const ANDROID =
  /(?:(?:^|[\\/])(?:arrays|plurals|strings[\w-]*)|[_-]strings|(?:^|[\\/])values(?:-[\w+-]+)?[\\/][^\\/]+)\.xml$/i;

/**
 * The format that a file's name states.
 *
 * @example
 * formatOf("Notes.MD"); // "markdown"
 * formatOf("photo.png"); // undefined
 */
export function formatOf(fileName: string): Format | undefined {
  if (ANDROID.test(fileName)) return "android";
  const extension = /\.([a-z]+)$/i.exec(fileName)?.[1]?.toLowerCase() ?? "";
  return FORMATS.find((format) => format === extension) ?? ALIASES.get(extension);
}

/** Whether files of this format are zips, and so are bytes and never text. */
export const isZipped = (format: Format): format is "epub" | "docx" => format === "epub" || format === "docx";
