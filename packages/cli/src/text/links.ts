// A link to a heading in another Markdown file can be mended only once that file is converted too.
import { dirname, join, resolve } from "node:path";
import { applyEdits } from "@dabira/core/internal";
import { writeAside } from "@dabira/core/node";
import { countWords, loadRelink } from "@dabira/documents/internal";
import type { Result } from "./notices.ts";
import { readBytes } from "./read-bytes.ts";

export interface Page {
  input: string;
  output: string;
  result: Result;
}

/** The files that a link may mean, since site generators drop or change the extension. */
function candidates(path: string): string[] {
  const stem = path.replace(/\.html?$/i, "");
  return [path, `${stem}.md`, join(path, "index.md"), join(path, "README.md")];
}

/** Points the links among these converted files at the new anchors, and takes their words off the accounts. */
export async function mendLinks(pages: readonly Page[]): Promise<void> {
  const anchors = new Map(pages.map(({ input, result }) => [resolve(input), result.anchors]));
  if (![...anchors.values()].some((own) => own?.size)) return;
  const relink = await loadRelink();
  for (const { input, output, result } of pages) {
    const text = Buffer.from(await readBytes(output, Number.POSITIVE_INFINITY)).toString();
    const edits = relink(text, (path) => {
      const found = candidates(resolve(dirname(input), path)).find((file) => anchors.has(file));
      return found === undefined ? undefined : anchors.get(found);
    });
    if (edits.length === 0) continue;
    await writeAside(output, applyEdits(text, edits));
    const markup = result.unconverted.find(({ reason }) => reason === "markup");
    if (!markup || !result.from) continue;
    for (const { start, end } of edits) markup.words -= countWords(text.slice(start, end), result.from);
    result.unconverted = result.unconverted.filter(({ words }) => words > 0);
  }
}
