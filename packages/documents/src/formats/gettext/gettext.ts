import { type Edit, type Language, LITERAL } from "@dabira/core/internal";
import { toUtf8 } from "../../markup/text.ts";
import { insertion, type Kept, type Part, takeConverted } from "../../text/part.ts";
import { Passage } from "../../text/passage.ts";
import { DIRECTION, turnHeader } from "../../text/scripts.ts";
import type { Syntax } from "../../text/syntax.ts";
import { type Entry, type Field, parseCatalogue } from "./parse.ts";

const ESCAPED: Readonly<Record<string, string>> = {
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  '"': '\\"',
  "\\": "\\\\",
};
const UNESCAPED = new Map(Object.entries(ESCAPED).map(([text, code]) => [code, text]));

const TEXT: Syntax = {
  coded: /\\(?:[0-7]{1,3}|x[\da-fA-F]+|.)/g,
  decode: (code) => UNESCAPED.get(code) ?? LITERAL,
  escape: (text) => text.replace(/[\n\r\t"\\]/g, (char) => ESCAPED[char]!),
};

/** In a format string, a new percent sign would open a directive. */
const FORMAT: Syntax = { ...TEXT, escape: (text) => TEXT.escape(text).replaceAll("%", "%%") };

function syntaxOf({ flags, ids }: Entry): Syntax {
  const isFormat = /, *(?:c|objc|python|php|perl|ruby|javascript|lua|awk)-format/.test(flags);
  return isFormat || ids[0]!.raw.includes("%%") ? FORMAT : TEXT;
}

/** The keywords of a desktop entry, which only an ASCII semicolon parts. */
const KEYWORDS = /^(?:[^;&]+;)+$/;

function passagesOf(source: string, entry: Entry, { strings }: Field): Passage[] {
  const syntax = syntaxOf(entry);
  const isList = KEYWORDS.test(entry.ids[0]!.raw);
  const passages = [new Passage(source, syntax)];
  for (const { start, end } of strings) {
    let done = start;
    for (const { index } of isList ? source.slice(start, end).matchAll(/;/g) : []) {
      passages.at(-1)!.add(done, start + index);
      passages.push(new Passage(source, syntax));
      done = start + index + 1;
    }
    passages.at(-1)!.add(done, end);
  }
  return passages;
}

const PLURAL_FORMS: Readonly<Record<Language, string>> = {
  fa: "nplurals=2; plural=(n > 1);",
  tg: "nplurals=2; plural=(n != 1);",
};

const isHeader = ({ context, ids }: Entry): boolean => !context && ids[0]!.raw === "";

/** Sets the language, and fills in what a template leaves blank about it. */
function turnHeaderEntry(source: string, { start, end }: Field, to: Language): Edit[] {
  const header = source.slice(start, end);
  const blank = /(?<![\w-])Language:( ?)(?=\\n)/.exec(header);
  const plurals = /nplurals=INTEGER; plural=EXPRESSION;/.exec(header);
  return [
    ...turnHeader(header, /(?<![\w-])Language: *([\w@-]+)/, to, start),
    ...(blank ? [insertion(start + blank.index + blank[0].length, blank[1] ? to : ` ${to}`)] : []),
    ...(plurals
      ? [
          {
            start: start + plurals.index,
            end: start + plurals.index + plurals[0].length,
            text: PLURAL_FORMS[to],
          },
        ]
      : []),
  ];
}

/** GTK learns the direction of its whole interface from this message. */
function turnDirection({ ids, translations: [field] }: Entry, to: Language): Edit[] {
  if (ids[0]!.raw !== "default:LTR") return [];
  return [{ start: field!.start, end: field!.end, text: `default:${DIRECTION[to].toUpperCase()}` }];
}

/** Converts the translations. A template has none, so they are made from its ids, which programs look up and must stay. */
export function readGettext(source: string): Part {
  const all = parseCatalogue(source);
  const header = all.find(isHeader)?.translations[0];
  const entries = all.filter((entry) => !isHeader(entry));
  const isTemplate = entries.every(({ translations }) => translations.every(({ raw }) => raw === ""));
  const read = entries.map((entry) =>
    (isTemplate ? entry.ids : entry.translations).map((field) => passagesOf(source, entry, field)),
  );

  function fill({ ids, translations }: Entry, passages: Passage[][]): Edit[] {
    const texts = ids.map((id, at) => takeConverted(source, id, passages[at]!));
    if (texts.every((text) => text === undefined)) return [];
    return translations.map(({ start }, form) => {
      const at = Math.min(form, ids.length - 1);
      return insertion(start, texts[at] ?? source.slice(ids[at]!.start, ids[at]!.end));
    });
  }

  return {
    source,
    passages: read.flat(2),
    kept: entries.flatMap(({ ids }) =>
      ids.map(({ start, end }): Kept => ({ start, end, reason: "original" })),
    ),
    revise({ to }) {
      const filled = isTemplate ? entries.flatMap((entry, at) => fill(entry, read[at]!)) : [];
      if (!to) return [];
      const direction = isTemplate ? [] : entries.flatMap((entry) => turnDirection(entry, to));
      return filled.concat(direction, header ? turnHeaderEntry(source, header, to) : []);
    },
    declareUtf8: () =>
      header ? toUtf8(/charset=([\w.:-]+)/, source.slice(header.start, header.end), header.start) : [],
  };
}
