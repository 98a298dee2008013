import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../playground/test/serve.ts";

test("a live page is converted in place", async () => {
  const { address, browser, close } = await serve(new URL("../live-page", import.meta.url));
  onTestFinished(close);
  const page = await browser.newPage();
  await page.goto(address);
  await page.click("button");
  const html = await page.innerHTML('article[dir="rtl"]');
  expect(html).toContain('من <a href="#book">کتاب</a> را خواندم.');
  expect(html).toMatch(/<code>нон --об<\/code> و نام <span translate="no">Душанбе</);
});
