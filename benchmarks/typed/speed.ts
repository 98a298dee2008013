// What the check for missing letters costs the lite engine on clean Tajik, in CPU time. Each round has text that is new.
// node scripts/run-ts.mjs benchmarks/typed/speed.ts DATA
import { composeSync } from "@dabira/core/internal";
import { liteToFarsi } from "@dabira/lite/to-fa";
import { onRussianKeyboard, planner } from "@dabira/rules/internal";
import { restoreLine } from "../../packages/lite/src/restore.ts";
import { linesOf } from "../../scripts/data-lines.ts";
import { printHeader, printRow } from "../speed/measure.ts";

const ROUNDS = 6;
const LINES = 1500;

const { transliterate } = composeSync({ engine: liteToFarsi, planner, to: "fa" });
const lines = linesOf("text/tg-news.txt.gz");
const STEPS: Record<string, (clean: string[], typed: string[]) => unknown> = {
  "lite without the check": (clean) => transliterate(clean),
  "the check": (clean) => clean.map((line) => restoreLine(line)),
  "restoring typed text": (_, typed) => typed.map((line) => restoreLine(line)),
};

printHeader("characters so far", ...Object.keys(STEPS).map((name) => `${name}, ns a character`));
for (let round = 0, read = 0; round < ROUNDS; round++) {
  const clean = lines.slice(round * LINES, (round + 1) * LINES);
  const typed = clean.map(onRussianKeyboard);
  const { length } = clean.join("");
  const times = Object.values(STEPS).map((step) => {
    const before = process.cpuUsage();
    step(clean, typed);
    const { user, system } = process.cpuUsage(before);
    return (1000 * (user + system)) / length;
  });
  read += length;
  printRow(read, ...times);
}
