import {
  isLiteralElement,
  isPluralElement,
  isSelectElement,
  type MessageFormatElement,
  parse,
} from "@formatjs/icu-messageformat-parser";
import { checkNesting } from "../limits.ts";
import { Passage } from "../text/passage.ts";
import type { Syntax } from "../text/syntax.ts";

function checkBraces(message: string): void {
  let depth = 0;
  for (const [brace] of message.matchAll(/[{}]/g)) checkNesting(brace === "{" ? ++depth : --depth);
}

/** The texts of an ICU message in a JSON string: its own, and each branch's. Undefined if it is no such message. */
export function readMessage(
  source: string,
  syntax: Syntax,
  start: number,
  end: number,
): Passage[] | undefined {
  // Escaped white space is white space to the parser.
  const message = source.slice(start, end).replace(/\\./g, (code) => (/[nrt]/.test(code) ? "  " : code));
  checkBraces(message);
  let elements: MessageFormatElement[];
  try {
    elements = parse(message, {
      captureLocation: true,
      ignoreTag: true,
      requiresOtherClause: false,
      shouldParseSkeletons: false,
    });
  } catch {
    return undefined;
  }
  const escapeBraces = (text: string): string => syntax.escape(text.replace(/[{}]+/g, "'$&'"));
  const inMessage = { ...syntax, escape: escapeBraces };

  function read(elements: readonly MessageFormatElement[]): Passage[] {
    const passage = new Passage(source, inMessage);
    const branches = elements.flatMap((element) => {
      const [from, to] = [start + element.location!.start.offset, start + element.location!.end.offset];
      if (isLiteralElement(element)) passage.add(from, to);
      else passage.keep(from, to);
      const hasBranches = isPluralElement(element) || isSelectElement(element);
      return hasBranches ? Object.values(element.options).flatMap(({ value }) => read(value)) : [];
    });
    return [passage, ...branches];
  }
  return read(elements);
}
