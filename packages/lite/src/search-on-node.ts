// `searchKey` for Node itself, which can load code synchronously. So a program that never searches reads no model.
// Bundlers cannot follow this, and get search.ts in its place, by the conditions in package.json.
import { createRequire } from "node:module";
import { SearchKeys } from "@dabira/rules/internal";
import { createLiteEngine } from "./engine.ts";
import type * as Models from "./search-models.ts";
import { parseLetterModel } from "./typed/model.ts";
import { Restorer } from "./typed/restorer.ts";

let keys: SearchKeys | undefined;

function loadKeys(): SearchKeys {
  const { toFarsi, letters }: typeof Models = createRequire(import.meta.url)("./search-models.cjs");
  const restorer = new Restorer(parseLetterModel(letters));
  return new SearchKeys(createLiteEngine("fa", toFarsi), (phrase) => restorer.restore(phrase, true));
}

export function searchKey(text: string): string {
  keys ??= loadKeys();
  return keys.keyFor(text);
}
