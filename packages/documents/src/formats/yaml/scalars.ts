import type { Edit } from "@dabira/core/internal";
import { isMap, isScalar, type Scalar } from "yaml";
import type { Outcome } from "../../text/part.ts";
import { Passage } from "../../text/passage.ts";
import { DIRECTION, turnTagAt } from "../../text/scripts.ts";
import { oneLine, type Syntax } from "../../text/syntax.ts";
import { jsonSyntax } from "../json-string.ts";

const LINE_END = /(?<!\s)\s*[\r\n]\s*/.source;
const isLineEnd = (match: string): boolean => match.trim() === "";

const FOLDED: Syntax = { coded: new RegExp(LINE_END, "g"), decode: () => " ", escape: oneLine };
const LITERAL_BLOCK: Syntax = { ...FOLDED, decode: () => "\n" };
const SINGLE_QUOTED: Syntax = {
  coded: new RegExp(`${LINE_END}|''`, "g"),
  decode: (match) => (isLineEnd(match) ? " " : "'"),
  escape: (text) => oneLine(text).replaceAll("'", "''"),
};
const JSON_STRING = jsonSyntax(false);
const DOUBLE_QUOTED: Syntax = {
  ...JSON_STRING,
  coded: new RegExp(`${LINE_END}|\\\\[\\r\\n]\\s*|\\\\x\\w\\w|\\\\U\\w{8}|${JSON_STRING.coded!.source}`, "g"),
  decode: (match) => (isLineEnd(match) ? " " : JSON_STRING.decode!(match)),
};

/** YAML lets a lone CR end a line, but its parser does not. Every offset stays as it was. */
export const withLineFeeds = (source: string): string => source.replace(/\r(?!\n)/g, "\n");

function quoteIfNeeded(value: string, isInFlow: boolean): string {
  const isSafe =
    !/^[-?:,[\]{}#&*!|>'"%@`\s]|:(?!\S)|\s#/.test(value) && !(isInFlow && /[,[\]{}]/.test(value));
  return isSafe ? value : `'${value.replaceAll("'", "''")}'`;
}

/** A value that is a string, and that no tag makes something else of. */
export const isText = (node: unknown): node is Scalar<string> =>
  isScalar(node) && typeof node.value === "string" && (!node.tag || node.tag.endsWith(":str"));

/** `isInFlow` says that it stands in brackets or braces, where a comma would end it. */
export function passageOf(
  source: string,
  { type, range }: Pick<Scalar, "type" | "range">,
  isInFlow: boolean,
): Passage {
  const [start, end] = range!;
  if (type === "QUOTE_DOUBLE") return new Passage(source, DOUBLE_QUOTED).add(start + 1, end - 1);
  if (type === "QUOTE_SINGLE") return new Passage(source, SINGLE_QUOTED).add(start + 1, end - 1);
  if (type !== "PLAIN") {
    const headerEnd = withLineFeeds(source.slice(start, end)).indexOf("\n");
    const passage = new Passage(source, type === "BLOCK_LITERAL" ? LITERAL_BLOCK : FOLDED);
    return headerEnd < 0 ? passage : passage.add(start + headerEnd, end);
  }
  const passage = new Passage(source, FOLDED).add(start, end);
  passage.requote = (value) => quoteIfNeeded(value, isInFlow);
  return passage;
}

/** Turns the values at the top of a document that state its language and direction. */
export function turnFields(source: string, contents: unknown, { to, isMostlyTurned }: Outcome): Edit[] {
  if (!to || !isMap(contents)) return [];
  const valuesOf = (keys: RegExp, values: RegExp): { start: number; text: string }[] =>
    contents.items.flatMap(({ key, value }) => {
      if (!isText(value) || !keys.test(String(key)) || !values.test(value.value)) return [];
      const at = source.slice(value.range![0], value.range![1]).indexOf(value.value);
      return at < 0 ? [] : { start: value.range![0] + at, text: value.value };
    });
  const languages = valuesOf(/^(?:lang|language|locale)$/, /^[\w-]+$/).flatMap(({ start, text }) =>
    turnTagAt(start, text, to),
  );
  const directions =
    languages.length > 0 || isMostlyTurned ? valuesOf(/^(?:dir|direction)$/, /^(?:ltr|rtl)$/) : [];
  return [
    ...languages,
    ...directions.map(({ start, text }) => ({ start, end: start + text.length, text: DIRECTION[to] })),
  ];
}
