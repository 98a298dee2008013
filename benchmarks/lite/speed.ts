// The lite engine's speed on 10 MB of prose, in CPU time: in a new process, and again once it knows the words.
// node scripts/run-ts.mjs benchmarks/lite/speed.ts DATA [the dist/lite.js of another build]
import { pathToFileURL } from "node:url";
import * as own from "dabira/lite";
import { readBook } from "../speed/inputs.ts";
import { printHeader, printRow } from "../speed/measure.ts";

const [data = "", other] = process.argv.slice(2);
const { transliterate }: typeof own = other ? await import(pathToFileURL(other).href) : own;

printHeader("to", "first pass, million characters a second", "second pass");
for (const [from, to] of [
  ["tg", "fa"],
  ["fa", "tg"],
] as const) {
  const book = readBook(data, from);
  const rate = (): number => {
    const before = process.cpuUsage();
    transliterate(book, { to });
    const { user, system } = process.cpuUsage(before);
    return book.length / (user + system);
  };
  printRow(to, rate(), rate());
}
