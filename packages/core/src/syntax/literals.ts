// The one list of syntax that a string can hold and that must come back unchanged.
// Repeats are bounded, or begin at a word's start, so that no text takes quadratic time.
import { SCRIPT_LETTERS } from "../letters.ts";

/**
 * Patterns of one kind, after what any of their matches needs. That is looked for in a text's outline: its runs of
 * ASCII signs, letters and digits, with a space between them.
 */
export type Syntax = readonly [needs: RegExp, ...patterns: string[]];

const r = String.raw;
const LETTER = r`\w${SCRIPT_LETTERS.tg}${SCRIPT_LETTERS.fa}`;
const NAME = `[${LETTER}.-]`;
const ASCII_ARGUMENTS = r`\([ -'*-~]{0,200}\)`;

const URL_REST = r`[^\s<>"«»“”،؛\u202a-\u202e\u2066-\u2069]{0,8000}(?<![.,;:!?؟…')\]}])`;
const ADDRESSES: Syntax[] = [
  [
    /:\/|www\.|[ol]:|[a-z](?::\d+)?\//i,
    r`\b(?:[a-z][a-z0-9+.-]{1,15}://|www\.|mailto:|tel:(?=[+\d]))${URL_REST}`,
    r`(?<![\w.-])(?:[\w-]{1,63}\.){1,8}[a-z]{2,24}(?::\d{1,5})?/${URL_REST}`,
  ],
  [
    /@/,
    r`(?<!${NAME}|[+%])(?:${NAME}|[+%]){1,64}@${NAME}{1,255}\.(?:[a-z]{2,24}|[\u0400-\u04ff]{2,24})`,
    r`@\w{1,64}(?:${ASCII_ARGUMENTS})?`,
  ],
  [/\.\d{1,3}\.\d/, r`(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?::\d{1,5})?(?!\.?\d)`],
  // The target of a Markdown link.
  [/\]\(/, r`(?<=\])\((?=[/#.])[^\s()]{1,2000}\)`],
];

const IN_NAME = r`${LETTER}۰-۹\u200c.%~+-`;
const PART = r`[${IN_NAME}]{1,255}`;
const PATH_START = r`(?<![/\\${IN_NAME}])`;
const PATH_END = r`(?<!\.)`;
/** A list, since a stop with no space after it is as often a slip before a Latin word. */
const EXTENSIONS = [
  "txt|md|rtf|pdf|docx?|dotx|xlsx?|pptx?|od[tsp]|epub|fb2|djvu|[ct]sv|jsonl?|xml|ya?ml|toml|ini|log|po|xliff?",
  "html?|css|[jt]sx?|php|aspx?|py|sh|bat|exe|msi|apk|dll|sql|db|bak|tmp|zip|rar|7z|tar|gz|iso|[ot]tf|woff2?",
  "png|jpe?g|gif|svg|webp|bmp|tiff?|ico|psd|heic|mp[34]|m4a|wav|ogg|flac|avi|mkv|mov|webm|srt|vtt",
  "com|org|net|info|tj|ru|ir|af|рф",
].join("|");
const PATHS: Syntax[] = [
  [
    /\\/,
    r`${PATH_START}(?:\b[a-z]:|\\\\${PART}|%\w{1,40}%)\\(?:${PART}(?: ${PART}){0,3}\\){0,40}(?:${PART}${PATH_END})?`,
  ],
  [
    new RegExp(r`\.(?:${EXTENSIONS})(?![a-z\d])`, "i"),
    r`${PATH_START}[/\\]?(?:${PART}[/\\]){0,40}${PART}\.(?:${EXTENSIONS})(?![a-z\d]|(?<=ф)${NAME}(?<![.-]))`,
  ],
  // One slash may only mean "or".
  [
    /[~.]\/|\/[^/]*\//,
    r`${PATH_START}(?:~|\.\.?|/${PART}|[a-z][\w.-]{0,80}/${PART})(?:/${PART}){1,40}/?${PATH_END}`,
  ],
  [/\//, r`^/${PART}$`],
];

/** MediaWiki's choices, whose branches are text. */
const CHOICE = "(?:PLURAL|GENDER|GRAMMAR|plural|gender|grammar):";
/** The tags of template languages, whose inside is code. */
export const TEMPLATE_TAG: string = r`\{\{(?!${CHOICE})[^{}]{0,300}\}\}|\{%[^{}]{0,300}%\}`;
/** References in locale files: `$t(key)`, `$1` and `@:key`. */
export const REFERENCE: string = r`\$t\([^()]{0,300}\)|\$\d(?![.,]?\d)|@:[^\s"\\]{1,100}`;

const SELECTOR = r`(?:=\d{1,9}|${NAME}{1,80})`;
/** What opens an ICU plural or select, up to its first selector. */
export const ICU_CHOICE: string = r`\{ *${NAME}{1,80} *, *(?:plural|select|selectordinal) *,(?: *offset: ?\d{1,9})?`;
/** What opens a later branch. The brace before it stays in the text, so that engines see the last one end. */
const ICU_BRANCH = r`(?<=\}|^) {0,80}(?:=\d{1,9}|zero|one|two|few|many|other|male|female) {0,80}\{`;
/** The frames of messages that choose among texts. The texts themselves are converted. */
const CHOICES: Syntax = [
  /[{|]|\)\[|[\]}];/,
  r`${ICU_CHOICE}(?: *${SELECTOR} *\{)?`,
  ICU_BRANCH,
  r`\} {0,80}${SELECTOR} {0,80}\{(?<=, ?select ?,.{0,2000})`,
  r`\{\{${CHOICE}[^|{}]{0,80}\||(?<=\|)\d{1,9}=`,
  // The intervals of i18next, and of Symfony and Laravel.
  r`(?:[\]}];|(?<![^\s]))\(\d{1,9}(?:-(?:\d{1,9}|inf))?\)[[{]|[\]}];$(?<=\d\)[[{].{0,2000}|inf\)[[{].{0,2000})`,
  r`(?<=^|\| ?)[[\]{]-?(?:\d{1,9}|\*|inf)(?:, ?\+?(?:\d{1,9}|\*|inf)){0,9}[[\]}](?:(?=.{0,2000}\|)|(?<=\|.{0,80}))`,
];

const PLACEHOLDERS: Syntax = [
  /[{$@]/,
  TEMPLATE_TAG,
  REFERENCE,
  r`[$#]\{[^{}]{0,300}\}|\{#[^{}]{0,300}#\}|\$[a-z_]\w{0,80}\$?`,
  r`%?\{ ?\$?${NAME}{0,80}(?:\[\w{1,40}\])?(?:[:!][!-z]{1,20})? ?\}(?<!\{ [^$]${NAME}{0,80} \})`,
  r`\{ *${NAME}{1,80} *, *(?:number|date|time|spellout|ordinal|duration)[^{}]{0,100}\}`,
];
const PRINTF: Syntax = [
  /%/,
  r`%%|%L[1-9]|%(?:\d{1,2}\$|\(\w{1,80}\)|<\w{1,80}>)?[-+#0'I_]?\d{0,3}(?:\.\d{1,3})?(?:ll?|hh?|[zjtEO])?[a-z@]`,
  r`(?<!\d)%[1-9](?!\d)`,
];

const ARGUMENTS = r`\((?:[^()\n]|\((?:[^()\n]|\([^()\n]{0,300}\)){0,300}\)){0,1000}\)`;
const CODE: Syntax[] = [
  [
    /<|[bius]\]/i,
    r`<%(?:(?!<%).){0,2000}?%>|<\?(?:php|=)(?:(?!<\?).){0,2000}?\?>`,
    r`</?[a-z][\w:-]{0,40}(?: [^<>\r\n]{0,2000})?/?>|</?\d{1,3}/?>|\[/?[bius]\]`,
  ],
  [/&/, r`&(?:[a-z][a-z0-9]{1,31}|#\d{1,7}|#x[\da-f]{1,6});`],
  // Colours, and calls such as rgb(0, 0, 0).
  [/#|\w\(/, r`#(?:[\da-f]{8}|[\da-f]{6}|[\da-f]{3,4})(?!\w)|(?<!\w)[a-z_]\w{0,40}${ASCII_ARGUMENTS}`],
  // After a letter, a backtick was typed for ъ.
  [/`/, `(?<!${NAME})\`[^\`\\n]{1,300}\``],
  // Spreadsheet formulas: a whole cell, or a call inside a sentence.
  [/=/, r`^=(?![\s=])(?=.{0,200}(?:${NAME}\(|[a-z]\$?\d)).*|(?<!\S)=${NAME}{2,40}${ARGUMENTS}`],
  [/\u20e3/, r`\d\ufe0f?\u20e3`],
];

/** Of two that match at one place, the earlier wins. */
export const LITERALS: readonly Syntax[] = [...ADDRESSES, CHOICES, PLACEHOLDERS, PRINTF, ...PATHS, ...CODE];
/** The runs that make an outline. A keycap, the masks and the end of .рф count too. */
export const OUTLINE = /[!-~]+(?:[рР][фФ])?|\u20e3|[\ufffb\ufffc]/g;

/** A literal that has a space between words has one of these before them. */
export const SYMBOLS = "/\\\\@{}%<&$#=|`\\]\\u20e3";
/** Every literal matches this. Most prose does not, and needs no outline. */
export const LITERAL_HINT: string = r`[${SYMBOLS}]|\.[a-z\d](?:(?<=[a-z])|(?=\d{0,2}\.\d|z))|www\.|[ol]:|[a-z\d]\(|\.рф`;
/** Every match of the hint has one of these characters, but for ".рф". */
export const IN_HINT: string = r`[${SYMBOLS}a-z\d]`;
