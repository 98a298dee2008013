// `searchKey` for Node itself, which can load code synchronously. So a program that never searches reads no model.
// Bundlers get search.ts in its place, by the conditions in package.json, since they can leave that out.
import { SearchKeys } from "@dabira/rules/internal";
import { loadSearchModels } from "../load-search-models.cjs";
import { createLiteEngine } from "./engine.ts";
import { parseLetterModel } from "./typed/model.ts";
import { Restorer } from "./typed/restorer.ts";

let keys: SearchKeys | undefined;

function loadKeys(): SearchKeys {
  const { toFarsi, letters } = loadSearchModels();
  const restorer = new Restorer(parseLetterModel(letters));
  return new SearchKeys(createLiteEngine("fa", toFarsi), (phrase) => restorer.restore(phrase, true));
}

export function searchKey(text: string): string {
  keys ??= loadKeys();
  return keys.keyFor(text);
}
