import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../../test/helpers/chromium.ts";
import { folder } from "../../../test/helpers/folder.ts";
import { serve } from "../../../test/helpers/server.ts";
import { start } from "../../../test/helpers/start.ts";

const MARKUP = "<b>سلام</b></script><img src=x> &amp;";
const TEXTS = { best: "iPhone را به خانه بردم.", middle: "گوشی را بردم خونه.", worst: MARKUP };

test("a rater ranks by keyboard, right to left, and past a killed server", async () => {
  const files = Object.entries({ ...TEXTS, source: `گوشیو بردم ${MARKUP}` });
  const cwd = folder(Object.fromEntries(files.map(([name, text]) => [name, `${text}\n${text}\n`])));
  const rank = (port) => start(["rank", ...Object.keys(TEXTS), "--source", "source", "--port", port], cwd);
  const saved = () =>
    readFileSync(join(cwd, "answers.jsonl"), "utf8").trim().split("\n").slice(1).map(JSON.parse);
  const server = rank("0");
  const url = await server.firstLine;
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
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
  expect(saved()).toMatchObject([{ rater: "<i>سارا</i>", ranking: [["best"], ["middle"], ["worst"]] }]);

  const order = (await shown()).map((text) => [Object.keys(TEXTS).find((name) => TEXTS[name] === text)]);
  await press("Tab", "Space", "ArrowDown", "Space", "Tab", "Enter");
  await server.kill();
  await press("Enter");
  await page.locator("#failed").waitFor();
  await rank(new URL(url).port).firstLine;
  await press("Enter");
  await page.locator("#finished").waitFor();
  expect(
    saved()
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
