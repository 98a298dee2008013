// Files that people take for documents, and that we cannot convert. Each is refused as what it is.
import { broken } from "./errors.ts";
import type { Format } from "./format.ts";

interface Kind {
  extensions: string;
  /** Finds it in the first bytes, read as Latin-1. */
  signature: RegExp;
  fault: string;
  /** The format that reads it, if there is one. */
  format?: Format;
}

const AS_DOCX = "Save it as .docx first.";
const AS_CSV = "Save it as CSV in UTF-8 first.";
const inZip = (name: RegExp): RegExp => new RegExp(`^PK\\x03\\x04.*?(?:${name.source})`, "s");
const NEVER = /(?!)/;

const KINDS: readonly Kind[] = [
  {
    extensions: "pdf",
    signature: /^%PDF-\d/,
    fault: "a PDF, which cannot be converted. Convert the document that it was made from.",
  },
  { extensions: "rtf", signature: /^\{\\rtf\d/, fault: `an RTF file, which cannot be converted. ${AS_DOCX}` },
  {
    extensions: "doc dot",
    // biome-ignore lint/suspicious/noControlCharactersInRegex: it is a binary file's signature
    signature: /^\xd0\xcf\x11\xe0/,
    fault: `an old .doc file, or another Office file that is old or has a password. ${AS_DOCX}`,
  },
  {
    extensions: "odt ott",
    signature: inZip(/application\/vnd\.oasis\.opendocument\.text/),
    fault: `an OpenDocument text (.odt), which cannot be converted. ${AS_DOCX}`,
  },
  {
    extensions: "ods",
    signature: inZip(/application\/vnd\.oasis\.opendocument\.spreadsheet/),
    fault: `an OpenDocument spreadsheet (.ods), which cannot be converted. ${AS_CSV}`,
  },
  {
    extensions: "",
    signature: inZip(/application\/epub\+zip/),
    fault: "an EPUB. Name its format with --format epub.",
    format: "epub",
  },
  {
    extensions: "",
    signature: inZip(/word\/(?:_rels\/)?document/),
    fault: "a Word file. Name its format with --format docx.",
    format: "docx",
  },
  {
    extensions: "xlsx xlsm",
    signature: inZip(/xl\/(?:_rels\/)?work/),
    fault: `an Excel workbook (.xlsx), which cannot be converted. ${AS_CSV}`,
  },
  { extensions: "xls", signature: NEVER, fault: `an Excel workbook, which cannot be converted. ${AS_CSV}` },
  {
    extensions: "pptx ppt odp",
    signature: inZip(/ppt\/(?:slides|presentation)/),
    fault: "a presentation, which cannot be converted.",
  },
  {
    extensions: "mo gmo",
    signature: /^\xde..\x95/s,
    fault: "a compiled gettext catalogue. Convert its .po file, which msgunfmt can make.",
  },
];

const HEAD = 2 ** 14;

/** Refuses bytes that start as a file of another kind does. `format` is that of a zip, if one was expected. */
export function checkSignature(bytes: Uint8Array, format?: Format): void {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD));
  const kind = KINDS.find(({ signature }) => signature.test(head));
  if (kind && !(format && kind.format === format)) throw broken(`it is ${kind.fault}`);
  if (!format && inZip(/(?:)/).test(head)) throw broken("it is a zip file, not text.");
}

/** Why a file with this extension, which names no format, is not converted. */
export function faultOfExtension(extension: string): string {
  const kind = KINDS.find(({ extensions }) => extensions.split(" ").includes(extension.toLowerCase()));
  return kind
    ? `it is ${kind.fault}`
    : `.${extension} is not a known format. If every word in it is to be converted, add --format text.`;
}
