import {
  type Aligned,
  alignEdits,
  applyEdits,
  blocksOf,
  checkOptions,
  checkText,
  type Engine,
  is,
  pause,
  textsOf,
} from "@dabira/core/internal";
import { NEURAL_OPTIONS, type NeuralOptions } from "@dabira/neural/internal";
import { wasmRuntime } from "@dabira/neural/wasm";
import { explainEdits, type FormalEdit } from "./explain-edits.ts";
import { createNeuralEditor } from "./model/editor.ts";
import { createEngineEditor, type Editor } from "./rules/editor.ts";
import type { LineEdit } from "./rules/edits.ts";

export interface FormalizeOptions {
  /** Stops the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface FormalizerOptions extends Partial<NeuralOptions> {
  /** Rewrites whole lines in place of the shipped model, as a language model does. */
  engine?: Engine;
}

export interface FormalAnalysis {
  text: string;
  edits: FormalEdit[];
  /** See `colloquiality`. Missing with an `engine`. */
  colloquiality?: number;
}

/** One text in and one out, or an array in and an array out. */
export interface Formalize {
  (text: string, options?: FormalizeOptions): Promise<string>;
  (texts: readonly string[], options?: FormalizeOptions): Promise<string[]>;
}

export interface Formalizer {
  formalize: Formalize;
  /** Formalizes, and says where the output of each character starts. */
  align(text: string, options?: FormalizeOptions): Promise<Aligned>;
  /** Formalizes, and gives each edit's place in both texts, its confidence and its alternatives. */
  analyze(text: string, options?: FormalizeOptions): Promise<FormalAnalysis>;
  colloquiality(text: string, options?: FormalizeOptions): Promise<number>;
  /** Frees the model. A later call loads it again. */
  dispose(): Promise<void>;
}

function checked(options: FormalizeOptions = {}): FormalizeOptions {
  checkOptions(options, { signal: is.signal });
  options.signal?.throwIfAborted();
  return options;
}

/** Edits a text a block at a time, so that only the edits grow with it. */
async function editText(editor: Editor, text: string, options: FormalizeOptions) {
  const edits: LineEdit[] = [];
  let [done, words, colloquial] = [0, 0, 0];
  for (const block of blocksOf(text)) {
    await pause(options.signal);
    const edited = await editor.edit(block, options);
    for (const edit of edited.edits) edits.push({ ...edit, start: done + edit.start, end: done + edit.end });
    words += edited.register?.words ?? 0;
    colloquial += edited.register?.colloquial ?? 0;
    done += block.length;
  }
  return { text: applyEdits(text, edits), edits, colloquiality: words && colloquial / words };
}

/**
 * A formalizer with a runtime, a model or an engine of its own.
 *
 * @example
 * const { edits } = await createFormalizer().analyze("میرم خونه");
 * edits[1].target.text; // "خانه"
 */
export function createFormalizer(options: FormalizerOptions = {}): Formalizer {
  checkOptions(options, { engine: is.engine, ...NEURAL_OPTIONS });
  const { engine, runtime = wasmRuntime, models, wasm } = options;
  const model = createNeuralEditor({ runtime, models, wasm });
  const editor = engine ? createEngineEditor(engine) : model;

  async function formalize(input: unknown, options?: FormalizeOptions): Promise<string | string[]> {
    const [texts, request] = [textsOf(input), checked(options)];
    const results: string[] = [];
    for (const text of texts) results.push((await editText(editor, text, request)).text);
    return Array.isArray(input) ? results : results[0]!;
  }

  return {
    formalize: formalize as Formalize,
    async align(input, options) {
      const { text, edits } = await editText(editor, checkText(input), checked(options));
      return { text, alignment: alignEdits(input, edits) };
    },
    async analyze(input, options) {
      const { text, edits, colloquiality } = await editText(editor, checkText(input), checked(options));
      return { text, edits: explainEdits(input, edits), ...(!engine && { colloquiality }) };
    },
    colloquiality: async (input, options) =>
      (await editText(model, checkText(input), checked(options))).colloquiality,
    async dispose() {
      await Promise.all([model.dispose(), editor.dispose()]);
    },
  };
}
