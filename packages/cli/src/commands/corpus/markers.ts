import { readLines } from "@dabira/core/node";
import type { Command } from "commander";
import { type InputFlags, pairCommand } from "./input.ts";
import { checkOutputs, type OutputFlags, transform, withOutput } from "./output.ts";

type Flags = InputFlags & OutputFlags & { lines?: boolean };

async function changeLines(files: string[], flags: Flags, change: (text: string) => string): Promise<void> {
  const { withOutputs } = await import("@dabira/corpus/internal");
  await checkOutputs([flags.out], files);
  await withOutputs([flags.out], async ([write]) => {
    for (const path of files) {
      for await (const lines of readLines(path, { encoding: flags.encoding }))
        await write!(`${lines.map(change).join("\n")}\n`);
    }
  });
}

function addOne(
  corpus: Command,
  name: string,
  description: string,
  method: "addMarkers" | "removeMarkers",
): void {
  withOutput(pairCommand(corpus, name))
    .description(description)
    .option("--lines", "the files are plain text, such as a model's output")
    .action(async (files: string[], flags: Flags) => {
      const change = (await import("@dabira/corpus/internal"))[method];
      if (flags.lines) return changeLines(files, flags, change);
      const [first, second] = flags.columns ?? ["tg", "fa"];
      await transform("Writing", files, flags, async function* (batches) {
        for await (const rows of batches)
          yield rows.map((row) => ({ ...row, [first]: change(row[first]!), [second]: change(row[second]!) }));
      });
    });
}

export function addMarkers(corpus: Command): void {
  addOne(corpus, "mark", "split into characters, with ParsTranslit's word-boundary markers", "addMarkers");
  addOne(corpus, "unmark", "remove those markers", "removeMarkers");
}
