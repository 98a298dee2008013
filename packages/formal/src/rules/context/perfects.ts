import { isA } from "../word-classes.ts";
import { bestOf, prefer, type Rule } from "./neighbours.ts";

const PARTICIPLE = /^(?:بر|در)?(?:نی(?=[اف])|ن(?!وشت|شست))?(.+)ه$/;

/** Whether a formal word is the participle of a common verb, and seldom an adjective. */
export function isParticiple(word: string): boolean {
  const stem = PARTICIPLE.exec(word)?.[1];
  if (!stem) return false;
  return [stem, stem.replace(/^ا/, "آ"), `ا${stem}`, word.slice(0, -1)].some((one) => isA("perfect", one));
}

/** Speech ends a sentence with رفته for رفته است. So do headlines, so this is for colloquial lines alone. */
export const perfect: Rule = (choice, line, at) => {
  const reading = bestOf(choice)!;
  if (!line[at - 1]?.token.isWord || !/^[.!?؟]/.test(line[at + 1]?.token.text ?? ".")) return undefined;
  return isParticiple(reading.text) && reading.verb?.ending.tense !== "present"
    ? prefer(choice, { ...reading, text: `${reading.text} است`, label: "perfect", kind: "verb" })
    : undefined;
};
