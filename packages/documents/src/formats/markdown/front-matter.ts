import type { Edit, Language } from "@dabira/core/internal";
import { isMap, isScalar, parseDocument, type Scalar } from "yaml";
import { Passage } from "../../text/passage.ts";
import { DIRECTION, languageOfTag } from "../../text/scripts.ts";
import type { Syntax } from "../../text/syntax.ts";
import { jsonSyntax } from "../json-string.ts";

/** Tags, slugs and the like make addresses, so only these are text. */
const TEXT_KEYS = /^(?:title|subtitle|linktitle|description|summary|excerpt|abstract|author)$/i;

const oneLine = (text: string): string => text.replace(/[\r\n]/g, " ");

const BARE: Syntax = { coded: /(?<!\s)\s*\n\s*/g, decode: () => " ", escape: oneLine };
const SINGLE_QUOTED: Syntax = { escape: (text) => oneLine(text).replaceAll("'", "''") };

function quoteIfNeeded(value: string): string {
  const isSafe = !/^[-?:,[\]{}#&*!|>'"%@`\s]|:(?!\S)|\s#/.test(value);
  return isSafe ? value : `'${value.replaceAll("'", "''")}'`;
}

function passageOf(source: string, { type, range }: Scalar): Passage {
  const [start, end] = range!;
  if (type === "QUOTE_DOUBLE") return new Passage(source, jsonSyntax(false)).add(start + 1, end - 1);
  if (type === "QUOTE_SINGLE") return new Passage(source, SINGLE_QUOTED).add(start + 1, end - 1);
  if (type !== "PLAIN") return new Passage(source, BARE).add(source.indexOf("\n", start), end);
  const passage = new Passage(source, BARE).add(start, end);
  passage.requote = quoteIfNeeded;
  return passage;
}

/** Reads YAML that runs from the start of the source to `end`. YAML that is broken is left alone. */
export function readFrontMatter(
  source: string,
  end: number,
): { passages: Passage[]; turn(to: Language): Edit[] } {
  const { contents, errors } = parseDocument(source.slice(0, end), { uniqueKeys: false });
  const fields = (errors.length === 0 && isMap(contents) ? contents.items : []).flatMap(({ key, value }) =>
    isScalar(value) && typeof value.value === "string"
      ? [{ key: String(key), value, text: value.value }]
      : [],
  );
  return {
    passages: fields.flatMap(({ key, value }) => (TEXT_KEYS.test(key) ? passageOf(source, value) : [])),
    turn: (to) =>
      fields.flatMap(({ key, value, text }) => {
        const isLanguage = /^(?:lang|language)$/.test(key) && (languageOfTag(text) ?? to) !== to;
        const isDirection = /^(?:dir|direction)$/.test(key) && /^(?:ltr|rtl)$/.test(text);
        if (!isLanguage && !isDirection) return [];
        const start = source.indexOf(text, value.range![0]);
        return { start, end: start + text.length, text: isLanguage ? to : DIRECTION[to] };
      }),
  };
}
