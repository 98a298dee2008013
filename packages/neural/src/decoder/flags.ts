import { capitalize, joinsForward, type Language, ZWNJ } from "@dabira/core/internal";

const isGap = (char: string | undefined): boolean => char === " " || char === "-";

/** Writes the tagger's flags into a run's labels: capitals in Tajik, half-spaces in Farsi. */
export function applyFlags(outputs: readonly string[], flags: readonly boolean[], to: Language): string[] {
  let last = " ";
  return outputs.map((output, at) => {
    const before = last;
    last = output.at(-1) ?? last;
    if (!flags[at] || !output) return output;
    if (to === "fa")
      return isGap(before) || isGap(output[0]) || !joinsForward(before) ? output : ZWNJ + output;
    if (isGap(output[0])) return output[0] + capitalize(output.slice(1));
    return isGap(before) ? capitalize(output) : output;
  });
}
