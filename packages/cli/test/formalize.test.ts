import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { bin, dabira } from "../../../test/helpers/command.ts";
import { mockLlm } from "../../../test/helpers/mock-llm.ts";

test("formalize takes plain text and documents", () => {
  expect(dabira(["formalize"], { input: "نمیدونم کجا رفتی.\r\nнон" }).stdout).toBe(
    "نمی‌دانم کجا رفتی.\r\nнон",
  );
  const page = (text) => `<html lang="fa" dir="rtl"><p>${text} <code>خونه</code></p></html>`;
  expect(dabira(["formalize", "--format", "html"], { input: page("داره <b>میره</b> خونه") }).stdout).toBe(
    page("دارد <b>می‌رود</b> خانه"),
  );
});

test("--explain lists the edits", () => {
  const { stdout } = dabira(["formalize", "--explain", "--text", "سلام\nداره میره"]);
  const [header, first] = stdout.split("\n").map((row) => row.split("\t"));
  expect([header.at(-1), first.slice(0, 2), first.length]).toEqual(["kind", ["2", "1"], header.length]);
  expect(stdout).toContain("می‌رود");
});

test("--formalize comes before the transliteration", () => {
  expect(dabira(["--formalize", "--format", "json", "--text", '["نمیدونم کجا رفتی."]']).stdout).toBe(
    '["Намедонам куҷо рафтӣ."]\n',
  );
});

test("an LLM can do the formalizing", async () => {
  const { baseUrl } = await mockLlm(() => "به منزل می‌روم");
  const args = [
    bin,
    "formalize",
    "--engine",
    "llm:any",
    "--no-cache",
    "--format",
    "json",
    "--text",
    '["میرم خونه"]',
  ];
  const env = { ...process.env, OPENAI_BASE_URL: baseUrl, OPENAI_API_KEY: "none" };
  expect((await promisify(execFile)(process.execPath, args, { env })).stdout).toBe('["به منزل می‌روم"]\n');
});
