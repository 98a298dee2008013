import { messageOf } from "@dabira/core/internal";
import { broken } from "../errors.ts";
import { checkNesting } from "../limits.ts";
import { type Kept, lineFinder, type Part } from "../text/part.ts";
import { Passage } from "../text/passage.ts";
import { turnHeader } from "../text/scripts.ts";
import { isAscii } from "../text/syntax.ts";
import { Fields } from "./fields.ts";
import { faultIn } from "./json-fault.ts";
import { jsonSyntax } from "./json-string.ts";

/** The opening of an ICU argument that has a type, such as `{count, plural`. */
const ICU_ARGUMENT = /(?<!\{)\{[^{},]{1,100},(?:\s|\\[nrt])*(?:plural|select|number|date|time)/;

function checkJson(source: string, start: number, end: number): void {
  try {
    JSON.parse(source.slice(start, end));
  } catch (cause) {
    const message = messageOf(cause).replace(/\s+/g, " ");
    const line = lineFinder(source)(start + faultIn(source.slice(start, end)));
    throw broken(
      `line ${line} is not valid JSON: ${message.replace(/ (?:in JSON )?at position.*| is not valid JSON$/, "")}.`,
      cause,
    );
  }
}

function endOfString(source: string, start: number): number {
  for (let end = source.indexOf('"', start); end >= 0; end = source.indexOf('"', end + 1)) {
    let slashes = 0;
    while (source[end - slashes - 1] === "\\") slashes++;
    if (slashes % 2 === 0) return end;
  }
  return source.length;
}

/** Calls `visit` with the inside of each string value of valid JSON, and the keys that lead to it. */
function visitStrings(source: string, visit: (start: number, end: number, keys: string[]) => void): void {
  const tokens = /["{}[\]]/g;
  const colon = /\s*:/y;
  /** For each open object its current key, as it is spelled, and for each open array nothing. */
  const open: (string | undefined)[] = [];
  for (let token = tokens.exec(source); token; token = tokens.exec(source)) {
    if ("{[".includes(token[0])) checkNesting(open.push(undefined));
    else if (token[0] !== '"') open.pop();
    else {
      const start = token.index + 1;
      const end = endOfString(source, start);
      colon.lastIndex = tokens.lastIndex = end + 1;
      if (colon.test(source)) open[open.length - 1] = source.slice(start, end);
      else
        visit(
          start,
          end,
          open.filter((key) => key !== undefined),
        );
    }
  }
}

/** Flutter's locale files say their language so. */
const LOCALE = /"@@locale"\s*:\s*"([\w-]+)/;

export async function readJson(source: string, isLines: boolean, fields?: readonly string[]): Promise<Part> {
  const first = source[0] === "\ufeff" ? 1 : 0;
  // Before the parser, which would take its time over a file that is nothing but brackets.
  visitStrings(source, () => {});
  if (!isLines) checkJson(source, first, source.length);
  for (const { 0: line, index } of isLines ? source.matchAll(/[^\r\n]+/g) : []) {
    if (line.trim()) checkJson(source, Math.max(index, first), index + line.length);
  }

  const icu = ICU_ARGUMENT.test(source) ? await import("./icu.ts") : undefined;
  const syntax = jsonSyntax(isAscii(source));
  const choice = fields && new Fields(fields);
  const kept: Kept[] = [];
  const passages: Passage[] = [];
  visitStrings(source, (start, end, keys) => {
    if (choice && !choice.has(JSON.parse(`"${keys.join(".")}"`))) {
      kept.push({ start, end, reason: "unchosen" });
      return;
    }
    const message =
      icu && ICU_ARGUMENT.test(source.slice(start, end)) && icu.readMessage(source, syntax, start, end);
    for (const passage of message || [new Passage(source, syntax).add(start, end)]) passages.push(passage);
  });
  if (source.trim()) choice?.checkAllSeen();
  return { source, passages, kept, revise: ({ to }) => (to ? turnHeader(source, LOCALE, to) : []) };
}
