import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { findSentences, type Language } from "@dabira/core/internal";

const BOOK_BYTES = 10e6;
const ARTICLE_LENGTH = 5000;
const FILES = { fa: ["fa-formal"], tg: ["tg-news", "tg-essays", "tg-translated", "tg-religious"] };

/** The whole lines that start a text, up to this length. */
export const headOf = (text: string, length: number): string =>
  text.slice(0, text.lastIndexOf("\n", length) + 1 || length);

/** 10 MB of prose. */
export function readBook(data: string, language: Language): string {
  const files = FILES[language].map((name) => gunzipSync(readFileSync(join(data, "text", `${name}.txt.gz`))));
  const bytes = Buffer.concat(files);
  return bytes.toString("utf8", 0, bytes.lastIndexOf("\n", BOOK_BYTES) + 1);
}

/** A text's sentences, and what is left at the end of each line. */
export function sentencesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => {
    const starts = [0, ...findSentences(line).map(({ end }) => end)];
    return starts.map((start, at) => line.slice(start, starts[at + 1]).trim()).filter(Boolean);
  });
}

/** Inputs of each size, all different, so that a cache helps only as it would in use. */
export function inputsOf(book: string): Record<"sentence" | "article" | "book", string[]> {
  const articles: string[] = [];
  for (let start = 0; start < book.length; start += articles.at(-1)!.length) {
    articles.push(headOf(book.slice(start, start + ARTICLE_LENGTH), ARTICLE_LENGTH));
  }
  const sentences = sentencesOf(book).filter(({ length }) => length >= 60 && length <= 140);
  return { sentence: sentences, article: articles, book: [book] };
}
