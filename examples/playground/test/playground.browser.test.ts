import { readFileSync } from "node:fs";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { unzip } from "../../../test/helpers/zip.ts";
import { docx, paragraph, run } from "../../../test/helpers/zipped-documents.ts";
import { serve } from "./serve.ts";

const { address, browser, close } = await serve(new URL("..", import.meta.url));
afterAll(close);

/** Opens the page. The test fails if it or its worker asks for anything elsewhere, or breaks its security policy. */
async function open(options = {}) {
  const context = await browser.newContext(options);
  const [requests, errors] = [[], []];
  context.on("request", (request) => requests.push(request.url().replace(/^blob:/, "")));
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(requests.some((url) => url.endsWith(".wasm"))).toBe(true);
    expect([requests.filter((url) => !url.startsWith(address)), errors]).toEqual([[], []]);
  });
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

async function output(page) {
  await page.waitForSelector('#output[aria-busy="false"]', { state: "attached" });
  return page.textContent("#output");
}

async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}

test("it converts as one types, swaps, formalizes, and never runs what is pasted", async () => {
  const page = await open();
  await page.locator("#input").pressSequentially("Салом, дунё!");
  expect([await output(page), await page.getAttribute("#output", "dir")]).toEqual(["سلام، دنیا!", "rtl"]);
  await page.click("#swap");
  await expect.poll(() => output(page), { timeout: 60_000 }).toBe("Салом, дунё!");

  await page.fill("#input", "نمیدونم کجا رفتی.");
  await page.getByRole("switch").check();
  expect(await output(page)).toBe("Намедонам куҷо рафтӣ.");

  const markup = '<img src="x" onerror="alert()"><script>alert()</script>';
  await page.fill("#input", `нон ${markup}`);
  expect([await output(page), await page.locator("main img, main script").count()]).toEqual([
    `نان ${markup}`,
    0,
  ]);
});

test("an uncertain word is corrected by keyboard, remembered and exported", async () => {
  const page = await open();
  await page.fill("#input", "ҳаёт Раҳимзодаевиҳ");
  await output(page);
  await page.focus("#copy");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  const [word, second] = [
    await page.textContent("#word"),
    await page.locator("#readings bdi").nth(1).textContent(),
  ];
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#entries li");
  expect(await output(page)).toContain(second);

  await page.reload();
  const [, lexicon] = await downloaded(page, () => page.click("#export"));
  expect(JSON.parse(lexicon)).toEqual({ [word]: second });
  await page.getByRole("button", { name: `Remove: ${word}` }).click();
  expect(await page.isDisabled("#export")).toBe(true);
});

test("a file is downloaded converted, and a bad one is named", async () => {
  const page = await open();
  const buffer = Buffer.from(await docx(paragraph(run("нон"))));
  const [name, bytes] = await downloaded(page, () =>
    page.setInputFiles("#file", { name: "a.docx", mimeType: "", buffer }),
  );
  expect([name, (await unzip(bytes))["word/document.xml"]]).toEqual([
    "a.fa.docx",
    expect.stringContaining("نان"),
  ]);

  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    dropped.items.add(new File(["{"], "<b>.json"));
    dropped.items.add(new File(["# нон &amp; `об`"], "b.md"));
    return dropped;
  });
  const [, markdown] = await downloaded(page, () => page.dispatchEvent("#input", "drop", { dataTransfer }));
  expect(markdown.toString()).toBe("# نان &amp; `об`");
  expect(await page.textContent("#downloads .error")).toContain("<b>.json: line 1 is not valid JSON");
});

test("on a phone it speaks the reader's language, in its own fonts, and fits", async () => {
  const page = await open({ locale: "fa-IR", viewport: { width: 320, height: 640 } });
  await page.click("#example");
  await output(page);
  const look = () =>
    page.evaluate(async () => {
      const fonts = [...(await document.fonts.ready)].filter(({ status }) => status === "loaded");
      const { dir, scrollWidth } = document.documentElement;
      return [
        dir,
        scrollWidth,
        document.querySelector("h1").textContent,
        new Set(fonts.map(({ family }) => family)).size,
      ];
    });
  expect(await look()).toEqual(["rtl", 320, "دبیره", 2]);
  await page.getByRole("button", { name: "Тоҷикӣ" }).click();
  expect(await look()).toEqual(["ltr", 320, "дабира", 2]);
});
