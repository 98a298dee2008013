import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const options = { cwd: fileURLToPath(new URL("..", import.meta.url)), encoding: "utf8", stdio: "pipe" };
const run = (...args) => execFileSync(process.execPath, args, options).trimEnd().split("\n");

test("the script converts a sentence and a page", () => {
  const [sentence, page, doubt] = run("script.mjs");
  expect(sentence).toBe("من کتاب‌ها را می‌خوانم.");
  expect(page).toContain("<p>من <b>کتاب</b> را به ");
  expect(doubt).toMatch(/: .+, or .+\?$/);
});

test("the search finds both scripts from either", () => {
  expect(run("search.mjs")).toEqual(["Таърихи Бухоро", "تاریخ سمرقند"]);
  expect(run("search.mjs", "حافظ")).toEqual(["Девони Ҳофиз"]);
  expect(run("search.mjs", "рудаки")).toEqual(["دیوان رودکی"]);
});

test("the metrics rank two systems", () => {
  const [careful, hasty] = run("metrics.mjs").map((line) => Number(/chrF\+\+ ([\d.]+)/.exec(line)[1]));
  expect(careful).toBeGreaterThan(hasty);
});

test("the pipeline writes clean pairs, each once", () => {
  const rows = run("corpus.mjs");
  expect(rows.slice(0, 2)).toEqual(["tg\tfa", "Бародарам дар шаҳр кор мекунад.\tبرادرم در شهر کار می‌کند."]);
  expect(rows).toHaveLength(4);
});
