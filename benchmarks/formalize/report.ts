// The formalizer's scores on the test rows, beside Hazm's.
// node scripts/run-ts.mjs benchmarks/formalize/report.ts DATA PYTHON_WITH_HAZM
import { bleuMetric, bootstrapInterval, measureSegments } from "@dabira/metrics";
import { createFormalizer } from "dabira";
import { runHazm } from "./hazm.ts";
import { bleuOf, heldOutFormal, printTable, readSplit, TOKENIZER, unchangedWords } from "./rows.ts";

const GENRES: Record<string, string> = {
  "رمان تألیفی": "Persian novels",
  "رمان ترجمه": "translated novels",
  "فیلم و نمایش": "film and drama",
  "نظرات سایت‌های خبری": "news comments",
  وبلاگ: "blogs",
  "گفت و گوی تلگرامی": "Telegram chat",
};

const [data = "", python = "python3"] = process.argv.slice(2);
const rows = await readSplit(data, "test");
type Row = (typeof rows)[number];
const column = (name: keyof Row) => rows.map((row) => row[name]);
const [colloquial, formal] = [column("colloquial"), column("formal")];
const formalizer = createFormalizer();
const { formalize } = formalizer;

const hazm = runHazm(python, [...colloquial, ...formal]);
const ours = await formalize(colloquial);
const systems = [colloquial, hazm.slice(0, rows.length), ours];
const length = (row: Row): number => [...row.colloquial.trim()].length;
const parts: [string, (row: Row) => boolean][] = [
  ["all", () => true],
  ...Object.entries(GENRES).map(([genre, name]): (typeof parts)[number] => [
    name,
    (row) => row.genre === genre,
  ]),
  ["under 50 characters", (row) => length(row) < 50],
  ["50 to 150", (row) => length(row) >= 50 && length(row) <= 150],
  ["over 150", (row) => length(row) > 150],
];
printTable(
  ["rows", "count", "no edit", "Hazm", "dabira"],
  parts.map(([name, has]) => {
    const pick = (texts: readonly string[]) => texts.filter((_, at) => has(rows[at]!));
    return [
      name,
      String(pick(formal).length),
      ...systems.map((outputs) => bleuOf(pick(outputs), pick(formal))),
    ];
  }),
);
const { low, high } = bootstrapInterval(measureSegments(bleuMetric(TOKENIZER), ours, formal));
console.log(`95% interval for dabira on all rows: ${low.toFixed(1)} to ${high.toFixed(1)}\n`);

printTable(
  ["against", "no edit", "Hazm", "dabira"],
  (["formal", "formal_restyled"] as const).map((name) => [
    name,
    ...systems.map((outputs) => bleuOf(outputs, column(name))),
  ]),
);

const unedited = [await formalize(formal), hazm.slice(rows.length)].map((outputs) =>
  bleuOf(outputs, formal).toFixed(1),
);
console.log(`BLEU when the input is the reference: dabira ${unedited[0]}, Hazm ${unedited[1]}`);
const heldOut = await heldOutFormal(data);
console.log(
  `Words unchanged in ${heldOut.length} held-out formal lines: ${(await unchangedWords(formalizer, heldOut)).toFixed(2)}%`,
);

async function calledColloquial(texts: readonly string[]): Promise<string> {
  let count = 0;
  for (const text of texts) if ((await formalizer.colloquiality(text)) > 0.5) count++;
  return `${((100 * count) / texts.length).toFixed(1)}%`;
}
console.log(
  `Colloquiality over 0.5: ${await calledColloquial(colloquial)} of colloquial rows, ` +
    `${await calledColloquial(formal)} of their references, ${await calledColloquial(heldOut)} of the formal lines`,
);
