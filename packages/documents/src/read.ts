import { DabiraError, Decoder } from "@dabira/core/internal";
import { encode } from "./encode.ts";
import { type Format, isZipped } from "./format.ts";
import { checkSize, countMarks, LIMITS } from "./limits.ts";
import { checkSignature } from "./other-formats.ts";
import { type Outcome, type Part, writePart } from "./text/part.ts";

export interface ReadOptions {
  format: Format;
  /** Of bytes that are text: any label that `TextDecoder` knows. A byte order mark overrules it. Default: UTF-8. */
  encoding?: string;
  /** Of CSV and TSV: names in the header, or numbers from 1. Default: every cell. */
  columns?: readonly (string | number)[];
  /** Of CSV. Default: a comma, semicolon, tab or bar, whichever fits the first rows. */
  separator?: string;
  /** Of JSON, JSON Lines and YAML: keys at any depth, or dotted paths such as `post.title`. Default: every string value. */
  fields?: readonly string[];
}

/** A document's parts, and the way to put them together again. */
export interface Opened {
  parts: Part[];
  write(outcome: Outcome | undefined): Promise<string | Uint8Array>;
}

/** Each parser is loaded when its format is first read. */
async function readText(
  source: string,
  format: Exclude<Format, "epub" | "docx">,
  options: ReadOptions,
): Promise<Part> {
  switch (format) {
    case "text":
      return (await import("./formats/lines.ts")).readPlainText(source);
    case "html":
    case "xhtml":
      return (await import("./formats/html/html.ts")).readHtml(source, format);
    case "markdown":
      return (await import("./formats/markdown/markdown.ts")).readMarkdown(source);
    case "srt":
    case "vtt":
      return (await import("./formats/subtitles/timed-text.ts")).readSubtitles(source, format);
    case "ass":
      return (await import("./formats/subtitles/substation.ts")).readSubStation(source);
    case "yaml":
      return (await import("./formats/yaml/yaml.ts")).readYaml(source, options.fields);
    case "po":
      return (await import("./formats/gettext/gettext.ts")).readGettext(source);
    case "android":
      return (await import("./formats/android.ts")).readAndroid(source);
    case "xliff":
      return (await import("./formats/xliff.ts")).readXliff(source);
    case "csv":
    case "tsv": {
      const separator = options.separator ?? (format === "tsv" ? "\t" : undefined);
      return (await import("./formats/table.ts")).readTable(source, separator, options.columns);
    }
    case "json":
    case "jsonl":
      return (await import("./formats/json.ts")).readJson(source, format === "jsonl", options.fields);
  }
}

async function openZipped(input: string | Uint8Array, format: "epub" | "docx"): Promise<Opened> {
  const kind = format === "epub" ? "an EPUB" : "a Word file";
  if (typeof input === "string") throw new DabiraError("INVALID_INPUT", `${kind} must be given as bytes.`);
  const { Zip } = await import("./zip.ts");
  const read =
    format === "epub"
      ? (await import("./formats/epub.ts")).readEpub
      : (await import("./formats/word/word.ts")).readWord;
  const { zip, parts } = await Zip.open(input, kind)
    .then(async (zip) => ({ zip, parts: await read(zip) }))
    .catch((error: unknown) => {
      checkSignature(input, format);
      throw error;
    });
  return {
    parts,
    async write(outcome) {
      if (!outcome) return input;
      const texts = new Map<string, string>();
      for (const part of parts) {
        const text = writePart(part, outcome);
        if (text !== part.source) texts.set(part.path!, text);
      }
      return zip.with(texts);
    },
  };
}

export async function openDocument(input: string | Uint8Array, options: ReadOptions): Promise<Opened> {
  const { format, encoding } = options;
  if (isZipped(format)) return openZipped(input, format);
  checkSize("it holds", input.length, LIMITS.textBytes);
  const isText = typeof input === "string";
  if (!isText) checkSignature(input);
  const decoder = isText ? undefined : new Decoder(input, encoding);
  const source = isText ? input : decoder!.decode(input);
  if (source.length > LIMITS.marks) countMarks(source);
  const part = await readText(source, format, options);
  return {
    parts: [part],
    async write(outcome) {
      const text = writePart(part, outcome, !isText && decoder!.encoding !== "utf-8");
      return isText ? text : encode(text);
    },
  };
}
