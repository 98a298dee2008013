// For asynchronous callers. The models are code, so each is imported at its first use.
import { blameHost, blocksOf, type Engine, type Planner, pause, textsOf } from "@dabira/core/internal";
import { planner } from "@dabira/rules/internal";
import { restoringPlanner } from "./typed/planner.ts";

function failToImport(cause: unknown): never {
  blameHost(cause);
  throw cause;
}

/**
 * The lite engine for asynchronous callers.
 *
 * @example
 * (await lazyLiteEngine.convert(["салом"], { to: "fa" }))[0].text; // "سلام"
 */
export const lazyLiteEngine: Engine = {
  name: "lite",
  async convert(segments, request) {
    const engine =
      request.to === "fa"
        ? (await import("./to-fa.ts").catch(failToImport)).liteToFarsi
        : (await import("./to-tg.ts").catch(failToImport)).liteToTajik;
    return engine.convert(segments, request);
  },
};

let restoring: typeof import("./restore.ts") | undefined;

async function loadRestoring(): Promise<NonNullable<typeof restoring>> {
  restoring ??= await import("./restore.ts").catch(failToImport);
  return restoring;
}

/** The steps around an engine. Only dabira's trained engines get Tajik's letters back; others read what was typed. */
export function plannerFor({ name }: Engine): Planner {
  if (name !== "neural" && name !== "lite") return planner;
  return restoringPlanner(async () => (await loadRestoring()).restoreLine);
}

/**
 * Puts ғ, ӣ, қ, ӯ, ҳ, ҷ and ъ back into Tajik that was typed without them. Nothing else changes, so offsets hold.
 *
 * @example
 * await restoreLetters("Рахмат, нагз."); // "Раҳмат, нағз."
 */
export function restoreLetters(text: string): Promise<string>;
export function restoreLetters(texts: readonly string[]): Promise<string[]>;
export async function restoreLetters(input: unknown): Promise<string | string[]> {
  const texts = textsOf(input);
  const { restoreText } = await loadRestoring();
  const results: string[] = [];
  for (const text of texts) {
    let result = "";
    for (const block of blocksOf(text)) {
      await pause();
      result += restoreText(block);
    }
    results.push(result);
  }
  return Array.isArray(input) ? results : results[0]!;
}
