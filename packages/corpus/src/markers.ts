/**
 * Splits text into characters with ParsTranslit's markers: `@` at both ends of a word, and `_` for a space.
 * An `@` or `_` of the text's own gets a backslash.
 *
 * @example
 * addMarkers("ба ном"); // "@ б а @ _ @ н о м @"
 */
export function addMarkers(text: string): string {
  const mark = (word: string) => (word ? `@ ${[...word].join(" ").replace(/[@_]/g, "\\$&")} @` : "");
  return text
    .split(" ")
    .flatMap((word, at) => [at > 0 ? "_" : "", mark(word)])
    .filter(Boolean)
    .join(" ");
}

/**
 * Undoes `addMarkers`. The markers need not be balanced, as a model's often are not.
 *
 * @example
 * removeMarkers("@ б а @ _ @ н о м @"); // "ба ном"
 */
export function removeMarkers(text: string): string {
  return text.replace(
    /\\([@_])|[@_ ]/g,
    (marker, escaped?: string) => escaped ?? (marker === "_" ? " " : ""),
  );
}
