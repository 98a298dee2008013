import { applyEdits } from "@dabira/core/internal";
import { explainEdits } from "./explain-edits.ts";
import { createFormalizer, type Formalizer, type FormalizerOptions } from "./formalizer.ts";

/** With "his" after them, these spell a noun in -иш: پیدایش is also "origin", and نمایش "show". */
const LOOKS_LIKE_NOUN = /^(?:پیدا|نما|سرا|آرا|رو|گو)ی(?=ش(?: |$))/;
const FATHA = "\u064e";

/**
 * The formalizer as the first step of transliteration. Speech tells پیداش from پیدایش and formal spelling does not,
 * so the vowel is written for the engine.
 */
export function createFormalStep(options: FormalizerOptions): Pick<Formalizer, "analyze" | "dispose"> {
  const { analyze, dispose } = createFormalizer(options);
  return {
    async analyze(text, request) {
      const analysis = await analyze(text, request);
      const edits = analysis.edits.map(({ source, target, ...edit }) => ({
        ...edit,
        start: source.start,
        end: source.end,
        text: source.text.includes("یش") ? target.text : target.text.replace(LOOKS_LIKE_NOUN, `$&${FATHA}`),
      }));
      return { ...analysis, text: applyEdits(text, edits), edits: explainEdits(text, edits) };
    },
    dispose,
  };
}
