import type { Language } from "@dabira/core";
import { attributesOf, isOn, type Properties } from "./properties.ts";

/** Word formats right-to-left text by the second of each pair, and other text by the first. */
const TWINS = [
  ["w:b", "w:bCs"],
  ["w:i", "w:iCs"],
  ["w:sz", "w:szCs"],
] as const;

/** Makes text in the new script as bold, italic and large as it was in the old. */
export function mirrorLooks(run: Properties, to: Language): void {
  for (const [plain, complex] of TWINS) {
    const [before, after] = to === "fa" ? [plain, complex] : [complex, plain];
    const old = run.get(before);
    if (old) run.set(after, attributesOf(old));
    // Word leaves these behind when formatting is taken off, and they would now take effect.
    else if (to === "fa") run.put(after, "");
  }
}

/** Sets a switch that means right to left. It is turned off in so many words if a style could turn it on. */
export function setDirection(properties: Properties, name: string, to: Language, isInherited = false): void {
  if (to === "fa") {
    if (!isOn(properties.get(name))) properties.set(name);
  } else if (isInherited) properties.set(name, { "w:val": "0" });
  else if (isOn(properties.get(name))) properties.put(name, "");
}

/** Gives a run, or a paragraph's mark, the direction, looks and proofing language of the new script. */
export function turnRun(run: Properties, to: Language, isInherited: boolean): void {
  mirrorLooks(run, to);
  setDirection(run, "w:rtl", to, isInherited);
  if (to === "tg") run.put("w:cs", "");
  const language = to === "fa" ? { "w:bidi": "fa-IR" } : { "w:val": "tg-Cyrl-TJ" };
  run.set("w:lang", { ...attributesOf(run.get("w:lang")), ...language });
}
