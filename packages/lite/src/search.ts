import { SearchKeys } from "@dabira/rules/internal";
import { restoreLine } from "./restore.ts";
import { liteToFarsi } from "./to-fa.ts";

let keys: SearchKeys | undefined;

/**
 * One key for a word in either script, however it was typed. The keys of a text's words have a space between them.
 * Keys can change from one release to the next, so make an index's keys again when you upgrade.
 *
 * @example
 * searchKey("китобҳо") === searchKey("كتاب‌ها"); // true
 */
export function searchKey(text: string): string {
  // A letter that is restored wrongly has the same key, so there is no call for caution.
  keys ??= new SearchKeys(liteToFarsi, (phrase) => restoreLine(phrase, true));
  return keys.keyFor(text);
}
