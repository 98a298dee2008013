export type ProblemKind =
  | "unknownFormat"
  | "noText"
  | "encoding"
  | "broken"
  | "tooLarge"
  | "lostFile"
  | "notLexicon"
  | "notLoaded"
  | "notKept"
  | "notCopied"
  | "failed";

/** A failure that the page can explain in each of its languages. The library's own messages are in English. */
export class Problem {
  constructor(
    readonly kind: ProblemKind,
    /** The name of the file at fault. */
    readonly name?: string,
    readonly line?: number,
  ) {}
}

const KINDS: Partial<Record<string, ProblemKind>> = {
  INVALID_ENCODING: "encoding",
  INVALID_INPUT: "broken",
  LIMIT_EXCEEDED: "tooLarge",
  MODEL_MISSING: "notLoaded",
  MODEL_CORRUPT: "notLoaded",
  RUNTIME_MISSING: "notLoaded",
};

export function toProblem(error: unknown, name?: string): Problem {
  if (error instanceof Problem) return new Problem(error.kind, error.name ?? name, error.line);
  const { code = "", message = "" } = Object(error) as { code?: string; message?: string };
  const line = /\bline (\d+)/.exec(message)?.[1];
  return new Problem(KINDS[code] ?? "failed", name, line ? Number(line) : undefined);
}
