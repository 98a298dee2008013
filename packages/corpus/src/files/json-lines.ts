import { inputError, isFilled, type RecordParser } from "./records.ts";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function objectOf(text: string, path: string, line: number): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {}
  if (!isObject(value)) throw inputError(path, line, "this is not a JSON object. JSON Lines has one a line.");
  if (!isObject(value.translation)) return value;
  // Hugging Face keeps the two sides under this key.
  const { translation, ...others } = value;
  return { ...others, ...translation };
}

/** Reads JSON Lines as a table, whose columns are the keys in its first lines. */
export function jsonLinesParser(
  path: string,
  head: readonly string[],
): { keys: string[]; parse: RecordParser } {
  const keys = [
    ...new Set(head.flatMap((text, at) => (isFilled(text) ? Object.keys(objectOf(text, path, at + 1)) : []))),
  ];
  const places = new Map(keys.map((key, at) => [key, at]));
  let line = 0;
  const parse: RecordParser = (lines = []) =>
    lines.map((text) => {
      line++;
      const cells = keys.map(() => "");
      const object = isFilled(text) ? objectOf(text, path, line) : {};
      for (const key in object) {
        const at = places.get(key);
        if (at === undefined) {
          throw inputError(
            path,
            line,
            `the key "${key}" is new. Each key must occur in the first ${head.length} lines.`,
          );
        }
        const value = object[key] ?? "";
        cells[at] = typeof value === "string" ? value : JSON.stringify(value);
      }
      return { line, cells, object };
    });
  return { keys, parse };
}
