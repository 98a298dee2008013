import { DabiraError, type Engine, type Line, MASKS, originOf, prepare } from "@dabira/core/internal";
import type { LineEdit } from "./edits.ts";
import type { Register } from "./register.ts";

export interface EditRequest {
  signal?: AbortSignal;
}

export interface Edited {
  /** In order, and placed in the text that was given. */
  edits: LineEdit[];
  /** Missing if the editor cannot tell. */
  register?: Register;
}

/** Finds the edits that make a text formal. No line's edits depend on another line. */
export interface Editor {
  edit(text: string, request?: EditRequest): Promise<Edited>;
  dispose(): Promise<void>;
}

/** An engine's answer, with the line's links and foreign words back in place of their masks. */
function unmasked(answer: string, { original, segment }: Line): string {
  const masked = Array.from(segment.text.matchAll(MASKS), ({ index }) =>
    original.slice(originOf(segment, index), originOf(segment, index + 1)),
  );
  if (masked.length !== (answer.match(MASKS)?.length ?? 0)) {
    throw new DabiraError(
      "ENGINE_FAILED",
      "The engine dropped or repeated a link or a word in another script.",
    );
  }
  return answer.replace(MASKS, () => masked.shift()!);
}

/**
 * An editor around an engine that rewrites Farsi, such as a language model. Each changed line is one edit.
 *
 * @example
 * applyEdits(text, (await createEngineEditor(engine).edit(text)).edits);
 */
export function createEngineEditor(engine: Engine): Editor {
  return {
    async edit(text, { signal } = {}) {
      const lines = prepare(text, "fa", "edit").filter(({ hasLetters }) => hasLetters);
      const segments = lines.map(({ segment }) => segment.text);
      const answers = lines.length > 0 ? await engine.convert(segments, { to: "fa", signal }) : [];
      if (answers.length !== lines.length) {
        throw new DabiraError(
          "ENGINE_FAILED",
          `The engine gave ${answers.length} answers for ${lines.length} lines.`,
        );
      }
      const edits = lines.flatMap((line, at): LineEdit[] => {
        const answer = answers[at]!.text;
        if (answer === line.segment.text) return [];
        const { start, original } = line;
        const edit = { start, end: start + original.length, text: unmasked(answer, line) };
        return [{ ...edit, kind: "restyle", confidence: 1, alternatives: [] }];
      });
      return { edits };
    },
    dispose: async () => engine.dispose?.(),
  };
}
