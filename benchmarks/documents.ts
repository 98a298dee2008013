// Times the command on 500 pages in each format, against the same text in a plain file. Build first.
// node scripts/run-ts.mjs benchmarks/documents.ts DATA [OPTIONS OF THE COMMAND]
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Zip } from "../packages/documents/src/zip.ts";
import { scratchFolder } from "./scratch.ts";

const [data = "", ...options] = process.argv.slice(2);
const bin = process.env.DABIRA_BIN ?? "packages/cli/dist/bin.js";
const LENGTH = 500 * 1800;

const essays = gunzipSync(readFileSync(join(data, "text/tg-essays.txt.gz"))).toString();
const paragraphs = essays
  .replace(/[<>&*_`[\]"{}$\\]/g, "")
  .slice(0, LENGTH)
  .split("\n");
const sentences = paragraphs.flatMap((text) => text.split(/(?<=[.!?]) +/));
const inGroups = <T>(items: T[], size: number): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

/** Marks up a paragraph in runs of six words, of which every fourth is bold. */
const inRuns = (paragraph: string, mark: (text: string, isBold: boolean) => string, space = " "): string =>
  inGroups(paragraph.split(/ +/), 6)
    .map((words, at) => mark(words.join(" "), at % 4 === 1))
    .join(space);

const html = (part: string[]): string =>
  `<html lang="tg"><body>${part.map((text) => `<p>${inRuns(text, (run, isBold) => (isBold ? `<b>${run}</b>` : run))}</p>\n`).join("")}</body></html>`;

const wordRun = (text: string, isBold: boolean): string =>
  `<w:r w:rsidR="00A1"><w:rPr><w:rFonts w:ascii="Arial Tj" w:hAnsi="Arial Tj"/>${isBold ? "<w:b/>" : ""}<w:sz w:val="28"/></w:rPr><w:t xml:space="preserve">${text} </w:t></w:r>`;

const chapters = inGroups(paragraphs, 100);
const files: Record<string, string | Uint8Array> = {
  txt: paragraphs.join("\n"),
  docx: await Zip.create({
    "word/document.xml": `<w:document><w:body>${paragraphs.map((text) => `<w:p><w:pPr><w:jc w:val="both"/></w:pPr>${inRuns(text, wordRun, "")}</w:p>`).join("")}</w:body></w:document>`,
  }),
  epub: await Zip.create({
    "META-INF/container.xml": '<rootfile full-path="book.opf"/>',
    "book.opf": `<package>${chapters.map((_, at) => `<item href="${at}.xhtml" media-type="application/xhtml+xml"/>`).join("")}</package>`,
    ...Object.fromEntries(chapters.map((chapter, at) => [`${at}.xhtml`, html(chapter)])),
  }),
  html: html(paragraphs),
  md: paragraphs.map((text) => inRuns(text, (run, isBold) => (isBold ? `**${run}**` : run))).join("\n\n"),
  srt: sentences.map((text, at) => `${at + 1}\n00:00:01,000 --> 00:00:02,000\n${text}\n\n`).join(""),
  csv: sentences.map((text, at) => `${at},"${text}"\n`).join(""),
  json: JSON.stringify({ ...sentences }, null, 2),
};

const folder = scratchFolder();

function secondsFor(extension: string): { wall: number; cpu: number } {
  const path = join(folder, `book.${extension}`);
  writeFileSync(path, files[extension]!);
  const command = [process.execPath, bin, path, "--out", join(folder, "out/"), ...options];
  const began = performance.now();
  const times = execFileSync("bash", ["-ec", '"$@"; times', "-", ...command], { encoding: "utf8" });
  const cpu = [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, m, s]) => sum + 60 * Number(m) + Number(s),
    0,
  );
  return { wall: (performance.now() - began) / 1000, cpu };
}

console.log(
  "| format | seconds | against plain text | CPU seconds of the main process | against plain text |",
);
let plain: ReturnType<typeof secondsFor> | undefined;
for (const extension of Object.keys(files)) {
  const { wall, cpu } = secondsFor(extension);
  plain ??= { wall, cpu };
  const cells = [wall, wall / plain.wall, cpu, cpu / plain.cpu].map((figure) => figure.toFixed(2));
  console.log(`| ${extension} | ${cells.join(" | ")} |`);
}
