// The libraries for gettext give no offsets, and write a file anew with their own wrapping and order.
import type { Range } from "@dabira/core/internal";
import { broken } from "../../errors.ts";
import { lineFinder } from "../../text/part.ts";

/** A keyword's value. The range runs from inside its first quote to inside its last. */
export interface Field extends Range {
  /** The inside of each of the strings that it is wrapped into. */
  strings: Range[];
  /** Those strings as one, with their escapes. */
  raw: string;
}

export interface Entry {
  /** What its `#,` comments say, such as `c-format`. */
  flags: string;
  context?: Field;
  /** The `msgid`, and the `msgid_plural` if there is one. */
  ids: Field[];
  translations: Field[];
}

const TOKEN =
  /[\s\ufeff]+|#(,?)[^\r\n]*|(msgctxt|msgid_plural|msgid|msgstr|domain)(?:[ \t]*\[[ \t]*\d+[ \t]*\])?|"([^"\\\r\n]*(?:\\.[^"\\\r\n]*)*)"/y;

/** What may come before each keyword. */
const AFTER: Readonly<Record<string, RegExp>> = {
  domain: /^(?:|domain|msgstr)$/,
  msgctxt: /^(?:|domain|msgstr)$/,
  msgid: /^(?:|domain|msgstr|msgctxt)$/,
  msgid_plural: /^msgid$/,
  msgstr: /^(?:msgid|msgid_plural|msgstr)$/,
};

export function parseCatalogue(source: string): Entry[] {
  const fault = (offset: number, what: string) => broken(`on line ${lineFinder(source)(offset)}, ${what}.`);
  const entries: Entry[] = [];
  let last = { keyword: "", offset: 0, field: undefined as Field | undefined };
  let flags = "";

  function checkLast(): void {
    if (last.field?.strings.length === 0) throw fault(last.offset, `${last.keyword} has no string after it`);
  }

  function open(keyword: string, offset: number): void {
    checkLast();
    if (!AFTER[keyword]!.test(last.keyword)) {
      throw keyword === "msgstr" || keyword === "msgid_plural"
        ? fault(offset, `${keyword} has no msgid before it`)
        : fault(last.offset, `${last.keyword} has no msgstr after it`);
    }
    const field: Field = { start: offset, end: offset, strings: [], raw: "" };
    if (keyword === "msgctxt" || (keyword === "msgid" && last.keyword !== "msgctxt")) {
      entries.push({ flags, ids: [], translations: [] });
      flags = "";
    }
    if (keyword === "msgctxt") entries.at(-1)!.context = field;
    else if (keyword !== "domain") entries.at(-1)![keyword === "msgstr" ? "translations" : "ids"].push(field);
    last = { keyword, offset, field };
  }

  for (let at = 0; at < source.length; at = TOKEN.lastIndex) {
    TOKEN.lastIndex = at;
    const [token, isFlags, keyword, text] = TOKEN.exec(source) ?? [];
    if (token === undefined) {
      throw fault(at, source[at] === '"' ? "a quote opens and never closes" : "there is text outside quotes");
    }
    if (isFlags) flags += token;
    // The flags above an obsolete entry are its own.
    else if (token.startsWith("#~")) flags = "";
    else if (keyword) open(keyword, at);
    else if (text !== undefined) {
      const { field } = last;
      if (!field) throw fault(at, "a string has no msgid before it");
      const string = { start: at + 1, end: at + 1 + text.length };
      if (field.strings.push(string) === 1) field.start = string.start;
      field.end = string.end;
      field.raw += text;
    }
  }
  checkLast();
  if (!AFTER.domain!.test(last.keyword)) throw fault(last.offset, `${last.keyword} has no msgstr after it`);
  return entries;
}
