import { homedir } from "node:os";
import { join } from "node:path";
import { checkOption, DabiraError, is } from "@dabira/core/internal";
import { type ReadPairsOptions, readPairs } from "../files/read.ts";
import type { Pair } from "../rows.ts";
import { CATALOGUE, type CatalogueEntry } from "./catalogue.ts";
import { type DownloadOptions, download } from "./download.ts";

export interface FetchOptions extends DownloadOptions {
  /** Default: `dabira/corpora` in `$XDG_CACHE_HOME`, or else in `~/.cache`. */
  cache?: string;
  /** A server that has the files at `MIRROR/OWNER/REPOSITORY/COMMIT/PATH`. Default: GitHub's. */
  mirror?: string;
}

/**
 * The catalogue's entry of this name.
 *
 * @example
 * findCorpus("parstranslit-masnavi").licence; // "MIT"
 */
export function findCorpus(name: string): CatalogueEntry {
  checkOption(name, "corpus", is.oneOf(CATALOGUE.map((entry) => entry.name)));
  return CATALOGUE.find((entry) => entry.name === name)!;
}

function serverOf({ mirror = "https://raw.githubusercontent.com" }: FetchOptions): string {
  if (/^https?:\/\/[^@/?#]+(?:\/[^?#]*)?$/i.test(mirror) && URL.canParse(mirror))
    return mirror.replace(/\/+$/, "");
  throw new DabiraError(
    "INVALID_OPTION",
    "--mirror takes an http or https address, with no password or query.",
  );
}

/**
 * Downloads a corpus into the cache, unless it is there, and gives the paths of its files.
 *
 * @example
 * const [path] = await fetchCorpus("parstranslit-masnavi");
 */
export async function fetchCorpus(
  corpus: string | CatalogueEntry,
  options: FetchOptions = {},
): Promise<string[]> {
  const { repository, commit, files } = typeof corpus === "string" ? findCorpus(corpus) : corpus;
  const cache =
    options.cache ?? join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "dabira", "corpora");
  const paths: string[] = [];
  for (const { path, sha256 } of files) {
    const place = `${repository}/${commit}/${path}`;
    await download(`${serverOf(options)}/${encodeURI(place)}`, join(cache, place), sha256, options);
    paths.push(join(cache, place));
  }
  return paths;
}

/**
 * Downloads corpora and streams their rows as one table: `tg`, `fa`, `category` and `source`.
 * Ragged rows, which a user cannot mend at their origin, go to `onSkip`.
 *
 * @example
 * await writePairs("all.tsv", fetchPairs(["tg2fa-news", "parstranslit-masnavi"]));
 */
export async function* fetchPairs(
  corpora: readonly (string | CatalogueEntry)[],
  options: FetchOptions & Pick<ReadPairsOptions, "onSkip"> = {},
): AsyncGenerator<Pair[]> {
  const entries = corpora.map((corpus) => (typeof corpus === "string" ? findCorpus(corpus) : corpus));
  const odd = entries.find((entry) => entry.unpaired);
  if (odd)
    throw new DabiraError(
      "INVALID_OPTION",
      `${odd.name} is ${odd.unpaired}, so it cannot join a table of pairs. Fetch it without --out.`,
    );
  for (const entry of entries) {
    for (const path of await fetchCorpus(entry, options)) {
      for await (const rows of readPairs(path, { skipRagged: true, onSkip: options.onSkip })) {
        yield rows.map(({ tg, fa }) => ({ tg, fa, category: entry.category, source: entry.name }));
      }
    }
  }
}
