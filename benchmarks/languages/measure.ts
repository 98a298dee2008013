// How many sentences in other languages are left alone, and how many Tajik and Farsi ones are by mistake.
// node scripts/run-ts.mjs benchmarks/languages/measure.ts DATA FOLDER dev|test [--errors]
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findKept, type Language, prepare, SCRIPT_LETTERS } from "@dabira/core/internal";
import { readSayings, readTranslations } from "./translations.ts";

const [data, root, split] = process.argv.slice(2) as [string, string, string];
const showsErrors = process.argv.includes("--errors");

const LOCALES: Record<Language, string[]> = {
  tg: ["ru", "uz@cyrillic", "kk", "ky", "uk", "be", "bg", "sr", "mn"],
  fa: ["ar", "ur", "ps", "ckb", "ug"],
};
/** Of each language, to keep the run short. */
const MOST_SENTENCES = 5000;

const hashOf = (text: string): number => createHash("md5").update(text).digest().readUInt32BE();

/** The distinct sentences of four or more words. */
function sentencesOf(lines: readonly string[], language: Language): string[] {
  const word = new RegExp(`[${SCRIPT_LETTERS[language]}][^\\s]*`, "g");
  const sentences = lines.flatMap((line) => line.trim().split(/(?<=\p{L}{2}[.!?؟۔]) +/u));
  return [...new Set(sentences)].filter((sentence) => (sentence.match(word)?.length ?? 0) >= 4);
}

/** Debian's text has no split of its own, so a hash of each sentence gives it one. */
function halfOf(sentences: readonly string[]): string[] {
  return sentences
    .map((sentence) => ({ sentence, hash: hashOf(sentence) }))
    .filter(({ hash }) => hash % 2 === Number(split === "test"))
    .sort((a, b) => a.hash - b.hash)
    .slice(0, MOST_SENTENCES)
    .map(({ sentence }) => sentence);
}

function report(name: string, sentences: readonly string[], isWrong: (sentence: string) => boolean): void {
  const wrong = sentences.filter(isWrong);
  const share = ((100 * wrong.length) / sentences.length).toFixed(2);
  console.log(`| ${name} | ${sentences.length} | ${wrong.length} | ${share}% |`);
  if (showsErrors) for (const sentence of wrong.slice(0, 14)) console.log(`    ${sentence.slice(0, 140)}`);
}

console.log("| Other language | Sentences | Converted, wholly or in part | Share |\n|---|--:|--:|--:|");
for (const language of ["tg", "fa"] as const) {
  const sets = LOCALES[language].map((locale) => [locale, readTranslations(root, locale)] as const);
  for (const [name, lines] of language === "tg"
    ? [["ru, sayings", readSayings(root)] as const, ...sets]
    : sets) {
    const sentences = halfOf(sentencesOf(lines, language));
    report(name, sentences, (sentence) => prepare(sentence, language).some((line) => line.hasLetters));
  }
}

const linesOf = (path: string): string[] => readFileSync(join(data, path), "utf8").split("\n");
const rowsOf = (path: string): string[][] => linesOf(path).map((line) => line.split("\t"));
const retyped = (lines: readonly string[], from: string, to: string): string[] =>
  lines.map((line) => line.replace(/./g, (letter) => to[from.indexOf(letter)] ?? letter));

const pairs = rowsOf(`pairs/${split}.tsv`);
function ownSets(language: Language): [string, string[]][] {
  const cells = (...categories: string[]): string[] =>
    pairs
      .filter(([category]) => categories.includes(category!))
      .map((row) => row[language === "tg" ? 2 : 3]!);
  const [prose, verse] = [cells("news", "blog", "scripture"), cells("epic", "lyric")];
  if (language === "tg") prose.push(...rowsOf(`edited/${split}.tsv`).map((row) => row[1] ?? ""));
  const messages = halfOf(sentencesOf(readTranslations(root, language), language));
  const all = [...prose, ...verse, ...messages];
  const common: [string, string[]][] = [
    ["prose", prose],
    ["verse", verse],
    ["names", cells("names")],
    ["interfaces", messages],
  ];
  if (language === "fa") {
    const colloquial = rowsOf(`register/${split}.tsv`).map(([text]) => text!);
    return [...common, ["colloquial", colloquial], ["retyped with Arabic ي and ك", retyped(all, "یک", "يك")]];
  }
  return [
    ...common,
    ["retyped without the six letters", retyped(all, "ғӣқӯҳҷҒӢҚӮҲҶ", "гикухчГИКУХЧ")],
    ["really typed without them", linesOf("edited/russian-keyboard.txt")],
  ];
}

console.log("\n| Tajik or Farsi | Sentences | Left, wholly or in part | Share |\n|---|--:|--:|--:|");
for (const language of ["tg", "fa"] as const) {
  for (const [name, lines] of ownSets(language)) {
    report(`${language}, ${name}`, sentencesOf(lines, language), (sentence) =>
      findKept(sentence, language).some(({ why }) => why === "other-language"),
    );
  }
}
