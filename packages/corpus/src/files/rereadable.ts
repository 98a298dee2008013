import { rmSync } from "node:fs";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Batches, TAJIK_FARSI } from "../rows.ts";
import { canReread, filesOf, type ReadPairsOptions, readPairs, type Source } from "./read.ts";
import { writePairs } from "./write.ts";

/**
 * Gives `work` a source as a corpus that it can read more than once. A pipe is copied to a temporary file for
 * that, and skipped lines are reported once.
 *
 * @example
 * await withCorpus("-", {}, (corpus) => writePairs("-", sample(corpus, { size: 100 })));
 */
export async function withCorpus<T>(
  source: Source,
  options: ReadPairsOptions,
  work: (corpus: () => Batches) => Promise<T>,
): Promise<T> {
  if ((await Promise.all((await filesOf(source)).map(canReread))).every(Boolean)) {
    let readings = 0;
    return work(() => readPairs(source, readings++ === 0 ? options : { ...options, onSkip: undefined }));
  }
  const folder = await mkdtemp(join(tmpdir(), "dabira-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  process.on("exit", remove);
  try {
    const copy = join(folder, "rows.jsonl");
    await writePairs(copy, readPairs(source, options));
    return await work(() => readPairs(copy, { columns: options.columns ?? TAJIK_FARSI }));
  } finally {
    process.off("exit", remove);
    remove();
  }
}
