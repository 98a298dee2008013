import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";

const PATIENCE = 60_000;

/** Waits for a value, since the page answers from a worker. */
export const eventually = (read) => expect.poll(read, { timeout: PATIENCE });

/**
 * Opens the page for one test, with the ways in which a person uses it. The test fails if the page or a worker
 * asks for anything elsewhere, throws, or breaks its security policy.
 */
export async function openPage({ address, browser }, { before, ...options } = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ permissions, serviceWorkers: "block", ...options });
  context.setDefaultTimeout(PATIENCE);
  const [requests, errors] = [[], []];
  context.on("request", (request) => requests.push(request.url().replace(/^blob:/, "")));
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(requests.filter((url) => !url.startsWith(address))).toEqual([]);
    // Some tests cut the connection.
    expect(errors.filter((error) => !error.includes("net::ERR_"))).toEqual([]);
  });
  await before?.(context);
  const page = await context.newPage();
  await page.goto(address);

  const button = (name) => page.getByRole("button", { name, exact: true });
  const result = () => page.locator('#output[aria-busy="false"]').textContent();
  return {
    page,
    context,
    button,
    result,
    word: (text) => page.locator("#output").getByRole("option", { name: text }),
    selected: () => page.locator('#output [aria-selected="true"]').textContent(),

    async enter(text) {
      await page.fill("#input", text);
      return result();
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Gives the selected word a spelling of one's own. */
    async spell(text) {
      await page.getByLabel("Your own spelling").fill(text);
      await button("Save").click();
    },
    async pickFiles(name, files) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(name).click()]);
      await chooser.setFiles(
        Object.entries(files).map(([name, content]) => ({
          name,
          mimeType: "",
          buffer: Buffer.from(content),
        })),
      );
    },
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
  };
}
