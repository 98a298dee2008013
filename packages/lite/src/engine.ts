import { type Conversion, DabiraError, type Language, type SyncEngine } from "@dabira/core";
import { parseLiteModel } from "./model.ts";
import { Reader } from "./reader.ts";

/** An engine for the one direction that a model writes. The model is opened at its first use. */
export function createLiteEngine(to: Language, modelText: string): SyncEngine {
  let reader: Reader | undefined;
  return {
    name: "lite",
    convert(segments, request) {
      if (request.to !== to) {
        const advice = 'Import "dabira/lite" for both directions.';
        throw new DabiraError(
          "INVALID_OPTION",
          `This import writes "${to}" only, not "${request.to}". ${advice}`,
        );
      }
      if (segments.length === 0) return [];
      reader ??= new Reader(parseLiteModel(modelText));
      // Once it is compiled, `map` makes another kind of array, and its callers would be compiled again.
      const answers: Conversion[] = [];
      for (const segment of segments) answers.push(reader.convert(segment, request.explain === true));
      return answers;
    },
  };
}
