import { capitalize, joinsForward, type Language, ZWNJ } from "@dabira/core/internal";

const isGap = (char: string | undefined): boolean => char === " " || char === "-";

/**
 * Writes the tagger's flags into a run's labels: capitals in Tajik, half-spaces in Farsi.
 * Where two labels in a row each wrote a gap, one is kept.
 */
export function applyFlags(outputs: readonly string[], flags: readonly boolean[], to: Language): string[] {
  let last = " ";
  return outputs.map((label, at) => {
    const before = last;
    const output = at > 0 && isGap(before) && isGap(label[0]) ? label.slice(1) : label;
    last = output.at(-1) ?? last;
    if (!flags[at] || !output) return output;
    if (to === "fa")
      return isGap(before) || isGap(output[0]) || output[0] === ZWNJ || !joinsForward(before)
        ? output
        : ZWNJ + output;
    if (isGap(output[0])) return output[0] + capitalize(output.slice(1));
    return isGap(before) ? capitalize(output) : output;
  });
}
