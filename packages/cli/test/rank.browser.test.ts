import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { launchChromium } from "../../../test/helpers/chromium.ts";
import { folder } from "../../../test/helpers/folder.ts";
import { serve } from "../../../test/helpers/server.ts";
import { start } from "../../../test/helpers/start.ts";

const MARKUP = "<b>سلام</b></script><img src=x> &amp;";
const TEXTS = { best: "iPhone را به خانه بردم.", middle: "گوشی را بردم خونه.", worst: MARKUP };
const answersIn = (cwd) =>
  readFileSync(join(cwd, "answers.jsonl"), "utf8").trim().split("\n").slice(1).map(JSON.parse);

const browser = await launchChromium();
afterAll(() => browser.close());

test("a rater ranks by keyboard, right to left, and past a killed server", async () => {
  const files = Object.entries({ ...TEXTS, source: `گوشیو بردم ${MARKUP}` });
  const cwd = folder(Object.fromEntries(files.map(([name, text]) => [name, `${text}\n${text}\n`])));
  const rank = (port) => start(["rank", ...Object.keys(TEXTS), "--source", "source", "--port", port], cwd);
  const server = rank("0");
  const url = await server.firstLine;
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const shown = () => page.locator(".text").allTextContents();

  await page.goto(url);
  await page.locator("#name:focus").waitFor();
  await page.keyboard.insertText("<i>سارا</i>");
  await press("Enter");
  await page.locator("#source").waitFor();
  expect((await shown()).toSorted()).toEqual(Object.values(TEXTS).toSorted());
  expect(await page.locator("main b, main i, main img").count()).toBe(0);
  const directions = await page.$$eval("html, #source, .text", (all) =>
    all.map((one) => getComputedStyle(one).direction),
  );
  expect(directions).toEqual(Array(5).fill("rtl"));
  const [key, text] = await Promise.all(
    ["kbd", ".text"].map((part) => page.locator(part).first().boundingBox()),
  );
  expect(key.x).toBeGreaterThan(text.x);

  // Enter saves nothing while an output has no place.
  const keyOf = async (name) => `Digit${(await shown()).indexOf(TEXTS[name]) + 1}`;
  await press("Enter", await keyOf("worst"), "Backspace");
  expect(await page.locator("#save").isDisabled()).toBe(true);
  await press(await keyOf("best"), await keyOf("middle"), await keyOf("worst"), "Enter");
  await page.locator("#saved").waitFor();
  expect(answersIn(cwd)).toMatchObject([
    { rater: "<i>سارا</i>", ranking: [["best"], ["middle"], ["worst"]] },
  ]);

  const order = (await shown()).map((text) => [Object.keys(TEXTS).find((name) => TEXTS[name] === text)]);
  await press("Tab", "Space", "ArrowDown", "Space", "Tab", "Enter");
  await server.kill();
  await press("Enter");
  await page.locator("#failed").waitFor();
  await rank(new URL(url).port).firstLine;
  await press("Enter");
  await page.locator("#finished").waitFor();
  expect(
    answersIn(cwd)
      .map(({ ranking }) => ranking)
      .slice(1),
  ).toEqual([order]);

  await page.goto(await serve((_, response) => response.end("another origin")));
  const [refusal] = await Promise.all([
    page.waitForResponse(`${url}next`),
    page.evaluate(
      (url) => fetch(`${url}next`, { method: "POST", mode: "no-cors", body: "{}" }).catch(() => {}),
      url,
    ),
  ]);
  expect([refusal.status(), errors]).toEqual([403, []]);
});

/** A page on a phone's screen, at the first of two items that each have three outputs. */
async function openOnPhone(repeats) {
  const texts = { a: "به خانه رفتم. ", b: "رفتم به خانه. ", c: "رفتم خانه. ", source: "رفتم خونه. " };
  const files = Object.entries(texts).map(([name, text]) => [name, `${text.repeat(repeats)}\n`.repeat(2)]);
  const cwd = folder(Object.fromEntries(files));
  const url = await start(["rank", "a", "b", "c", "--source", "source", "--port", "0"], cwd).firstLine;
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
  });
  await page.goto(url);
  await page.fill("#name", "سارا");
  await page.press("#name", "Enter");
  const choose = async (...names) => {
    for (const name of names)
      await page.getByText(texts[name].repeat(repeats).trim(), { exact: true }).click();
  };
  return { cwd, page, choose };
}

test("on a phone, a stalled save shows, fails in sight, and takes a correction", async () => {
  const { cwd, page, choose } = await openOnPhone(12);
  await choose("a", "b", "c");
  expect((await page.locator(".text").first().boundingBox()).width).toBeGreaterThan(0.75 * 360);

  const stalled = new Promise((resolve) => page.route("**/answer", resolve, { times: 1 }));
  await page.click("#save");
  await page.locator("#saving").waitFor();
  expect(await page.locator("#save:disabled, #cards button:disabled").count()).toBe(4);
  // The server takes the answer, but the page never hears so.
  const route = await stalled;
  await route.fetch();
  await route.abort();
  await page.locator("#failed").waitFor();
  const { y, height } = await page.locator("#failed").boundingBox();
  expect([y >= 0, y + height <= 640, await page.isVisible("#saved")]).toEqual([true, true, false]);

  await choose("a", "c", "b", "a");
  await page.click("#save");
  await page.locator("#saved").waitFor();
  expect(answersIn(cwd).map(({ ranking }) => ranking.join(""))).toEqual(["abc", "cba"]);
});

test("a double click on Save does not touch the next item", async () => {
  const { cwd, page, choose } = await openOnPhone(1);
  await choose("a", "b", "c");
  await page.click("#save");
  await page.locator("#saved").waitFor();
  // The second click lands wherever the next item has put a card.
  const { x, y } = await page.locator(".text").first().boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await page.locator("[aria-pressed=true]").count()).toBe(0);

  await choose("c", "b", "a");
  await page.dblclick("#save");
  await page.locator("#finished").waitFor();
  expect([answersIn(cwd).length, await page.isVisible("#saved")]).toEqual([2, true]);
});
