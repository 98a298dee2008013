import { type Line, prepare } from "@dabira/core/internal";
import type { NeuralOptions } from "@dabira/neural";
import { createLoader } from "@dabira/neural/internal";
import { withContext } from "../rules/context.ts";
import type { Edited, Editor, EditRequest } from "../rules/editor.ts";
import { editLine, type LineEdit } from "../rules/edits.ts";
import { registerOf } from "../rules/register.ts";
import { type Chooser, loadChooser } from "./chooser.ts";

async function editLines(lines: readonly Line[], chooser: Chooser, request: EditRequest): Promise<Edited> {
  const edits: LineEdit[] = [];
  const register = { words: 0, colloquial: 0 };
  for (const line of lines) {
    const choices = withContext(await chooser.choose(line.segment.text, request.signal));
    for (const edit of editLine(line, choices, chooser.reader)) {
      edits.push({ ...edit, start: line.start + edit.start, end: line.start + edit.end });
    }
    const { words, colloquial } = registerOf(choices);
    register.words += words;
    register.colloquial += colloquial;
  }
  return { edits, register };
}

/**
 * The rules and the trained model, as an editor of colloquial Farsi. The model is loaded for the first Farsi text.
 *
 * @example
 * const { edits } = await createNeuralEditor({ runtime: wasmRuntime }).edit("میرم خونه");
 * applyEdits("میرم خونه", edits); // "می‌روم خانه"
 */
export function createNeuralEditor({ runtime, models, wasm }: NeuralOptions): Editor {
  const { use, dispose } = createLoader(() => loadChooser(() => runtime({ wasm }), models));
  return {
    async edit(text, request = {}) {
      const lines = prepare(text, "fa", "edit").filter(({ hasLetters }) => hasLetters);
      if (lines.length === 0) return { edits: [], register: { words: 0, colloquial: 0 } };
      return use(undefined, (chooser) => editLines(lines, chooser, request), request.signal);
    },
    dispose,
  };
}
