import type { Conversion, EngineRequest, Language } from "@dabira/core";
import { convertWords } from "../chooser/convert.ts";
import { loadChooser } from "../chooser/model.ts";
import { isRareName } from "../chooser/names.ts";
import type { Runtime } from "../runtime.ts";
import { tag } from "../tag.ts";
import type { ModelFolder } from "./locations.ts";
import { loadTagger, readDirection } from "./tagger.ts";

/** The loaded model of one direction. */
export interface Direction {
  convert(segment: string, request: EngineRequest): Promise<Conversion>;
  release(): Promise<void>;
}

/** A folder with a chooser is read a word at a time, and one with only a tagger a letter at a time. */
export async function loadDirection(
  runtime: Runtime,
  folder: ModelFolder | undefined,
  to: Language,
): Promise<Direction> {
  const model = await readDirection(folder, to);
  const tagger = await loadTagger(runtime, model);
  const settings = model.manifest.chooser;
  if (!settings)
    return { convert: (segment, request) => tag(tagger, segment, request), release: tagger.release };
  const chooser = await loadChooser(runtime, model, settings, tagger).catch(async (error: unknown) => {
    await tagger.release();
    throw error;
  });
  return {
    convert: (segment, request) =>
      isRareName(segment, chooser.reader, to)
        ? tag(tagger, segment, request)
        : convertWords(chooser, segment, request),
    async release() {
      await Promise.all([chooser.release(), tagger.release()]);
    },
  };
}
