import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** The percentage of the Tajik words in these texts that the `hunspell` program accepts. */
export function acceptedShare(data: string, texts: readonly string[]): number {
  const folder = mkdtempSync(join(tmpdir(), "dabira-hunspell-"));
  try {
    copyFileSync(join(data, "words/tg-hunspell.aff"), join(folder, "tg.aff"));
    writeFileSync(join(folder, "tg.dic"), gunzipSync(readFileSync(join(data, "words/tg-hunspell.dic.gz"))));
    const words = texts.join("\n").match(/\p{Script=Cyrillic}+/gu) ?? [];
    const input = `${words.join("\n")}\n`;
    const refused = execFileSync("hunspell", ["-i", "utf-8", "-d", join(folder, "tg"), "-l"], {
      input,
      encoding: "utf8",
    });
    return 100 * (1 - refused.split("\n").filter(Boolean).length / words.length);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
