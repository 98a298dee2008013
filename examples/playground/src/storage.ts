// A browser may refuse storage or run out of it. The page then works, and says that it will forget.
import { createStore, del, get, set } from "idb-keyval";

export type Area = "localStorage" | "sessionStorage";

export function recall(key: string, area: Area = "localStorage"): unknown {
  try {
    return JSON.parse(window[area].getItem(key) ?? "");
  } catch {
    return undefined;
  }
}

/** Tells whether it was kept. */
export function remember(key: string, value: unknown, area: Area = "localStorage"): boolean {
  try {
    window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The documents of this visit. Those that were closed stay here, for undo. */
const files = new Map<string, File>();
const fileStore = () => createStore("dabira.v1.files", "files");

/** Gives the id that finds a file again. */
export function holdFile(file: File): string {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  files.set(id, file);
  return id;
}

export async function findFile(id: string): Promise<File | undefined> {
  const file = files.get(id) ?? (await get<File>(id, fileStore()).catch(() => undefined));
  if (file) files.set(id, file);
  return file;
}

/** Keeps the documents that have been opened for the next visit, and forgets those that have been closed. */
export async function keepFiles(before: readonly string[], now: readonly string[]): Promise<void> {
  for (const id of now) if (!before.includes(id)) await set(id, files.get(id), fileStore());
  for (const id of before) if (!now.includes(id) && (await findFile(id))) await del(id, fileStore());
}
