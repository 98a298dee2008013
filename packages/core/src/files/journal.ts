import { appendFileSync, mkdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { DabiraError } from "../errors.ts";
import { fileError } from "./file-error.ts";

/** A journal's first line. */
export interface Header {
  format: string;
  version: number;
}

export interface Journal<H, R> {
  header: H;
  records: R[];
  /** Returns when the record is on disk. It is synchronous, so that an exit cannot come halfway. */
  append(record: R): void;
}

const NEWLINE = 10;

function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** Adds a line, or leaves the file as it was. */
function appendLine(path: string, line: string): void {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  try {
    // For its owner alone, since it holds their text.
    appendFileSync(path, `${line}\n`, { flush: true, mode: 0o600 });
  } catch (error) {
    // A full disk takes a part of the line.
    if (statSync(path, { throwIfNoEntry: false })?.isFile()) truncateSync(path, size);
    throw error;
  }
}

function attempt<T>(action: "read" | "write", path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(action, path, error);
  }
}

/** Reads a file of JSON lines that only ever grows. It is left as it is, so its writer may be running. */
export function readJournal<H extends Header, R>(
  path: string,
  { format, version }: Header,
  isRecord: (value: unknown, header: H) => value is R,
): { header: H; records: R[]; repair(): void } {
  const bytes = attempt("read", path, () => readFileSync(path));
  const lines = new TextDecoder().decode(bytes).split("\n");
  const header = parse(lines[0]!) as H | undefined;
  if (header?.format !== format) {
    throw new DabiraError("INVALID_INPUT", `${path} is not a file of ${format}. Name another file.`);
  }
  if (header.version !== version) {
    const versions = `is in version ${header.version} of its format, and this release reads version ${version}`;
    throw new DabiraError("INVALID_INPUT", `${path} ${versions}.`);
  }
  // A power cut can leave half a last line, which was never acknowledged.
  const last = lines.at(-1)!;
  const isWhole = parse(last) !== undefined;
  const records: R[] = [];
  for (let index = 1; index < lines.length - (isWhole ? 0 : 1); index++) {
    if (lines[index]!.trim() === "") continue;
    const value = parse(lines[index]!);
    if (value === undefined || value === null || !isRecord(value, header)) {
      throw new DabiraError("INVALID_INPUT", `Line ${index + 1} of ${path} is damaged. Mend or delete it.`);
    }
    records.push(value);
  }
  function repair(): void {
    if (isWhole) appendLine(path, "");
    else if (last !== "") truncateSync(path, bytes.lastIndexOf(NEWLINE) + 1);
  }
  return { header, records, repair };
}

/** Gives a header to a file that is missing or empty. */
function begin(path: string, header: Header): void {
  if (statSync(path, { throwIfNoEntry: false })?.size) return;
  mkdirSync(dirname(path), { recursive: true });
  appendLine(path, JSON.stringify(header));
}

/** Opens a journal to add to it. A new one starts with `header`; a file of another kind is refused. */
export function openJournal<H extends Header, R>(
  path: string,
  header: H,
  isRecord: (value: unknown, header: H) => value is R,
): Journal<H, R> {
  attempt("write", path, () => {
    begin(path, header);
    // Better to learn now that it cannot be written than after the first record has been paid for.
    appendFileSync(path, "");
  });
  const found = readJournal(path, header, isRecord);
  attempt("write", path, found.repair);
  return {
    header: found.header,
    records: found.records,
    append(record) {
      attempt("write", path, () => {
        // The file may have been moved or deleted, and records with no header could not be read.
        begin(path, found.header);
        appendLine(path, JSON.stringify(record));
      });
      found.records.push(record);
    },
  };
}
