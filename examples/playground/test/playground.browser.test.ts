import { afterAll, expect, test } from "vitest";
import { unzip } from "../../../test/helpers/zip.ts";
import { docx, paragraph, run } from "../../../test/helpers/zipped-documents.ts";
import { eventually, openPage } from "./page.ts";
import { serve } from "./serve.ts";

const site = await serve(new URL("..", import.meta.url));
afterAll(site.close);

const open = (options) => openPage(site, options);

test("it converts as one types, and Swap and Example can be undone", async () => {
  const { page, button, result, enter, press, word } = await open();
  await page.locator("#input").pressSequentially("Салом, дунё!");
  expect([await result(), await page.getAttribute("#output", "dir")]).toEqual(["سلام، دنیا!", "rtl"]);
  await button("Swap the direction").click();
  expect([await page.inputValue("#input"), await result()]).toEqual(["سلام، دنیا!", "Салом, дунё!"]);
  await button("Example").click();
  expect(await page.inputValue("#input")).toContain("Душанбе");
  await button("Undo").click();
  await page.focus("#input");
  await press("Control+z");
  expect(await page.inputValue("#input")).toBe("Салом, дунё!");
  await button("Redo").click();
  expect(await page.inputValue("#input")).toBe("سلام، دنیا!");

  await page.getByLabel("Language of your text").selectOption("Tajik");
  expect(await result()).toContain("سلام");
  await page.getByLabel("Language of your text").selectOption("");

  await enter("نمیدونم کجا رفتی.");
  await page.getByRole("switch", { name: "Make colloquial Farsi formal" }).check();
  expect(await result()).toBe("Намедонам куҷо рафтӣ.");
  expect(await enter("اروپا")).toBe("Аврупо");
  await page.getByRole("switch", { name: "Write loanwords as they sound" }).check();
  expect(await result()).not.toBe("Аврупо");

  await enter("Ман хам ба шахр меравам.");
  await button("Restore ғ ӣ қ ӯ ҳ ҷ").click();
  await eventually(() => page.inputValue("#input")).toBe("Ман ҳам ба шаҳр меравам.");

  await enter("گل سرخ");
  await page.getByLabel("Read as verse").selectOption("always");
  // A half-line has a capital, and a lone phrase has none.
  expect(await result()).toMatch(/^Гул/);
  await page.getByLabel("Read as verse").selectOption("never");
  expect(await result()).toMatch(/^гул/);

  const markup = '<img src="x" onerror="alert()"><script>alert()</script>';
  expect(await enter(`нон ${markup}`)).toBe(`نان ${markup}`);
  expect(await page.locator("main img, main script").count()).toBe(0);

  // Each word is drawn where the same text with no markup would have it.
  await enter("Ширкати Apple айфони 15-ро нишон дод.");
  await word("Apple").click();
  const lefts = await page.locator("#output").evaluate((output) => {
    const leftsNow = () => {
      const texts = document.createTreeWalker(output, NodeFilter.SHOW_TEXT);
      const lefts = [];
      for (const range = new Range(); texts.nextNode(); ) {
        for (const { index } of texts.currentNode.data.matchAll(/\S+/g)) {
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + 1);
          lefts.push(range.getBoundingClientRect().left);
        }
      }
      return lefts.map((left) => lefts.filter((other) => other < left).length);
    };
    const drawn = leftsNow();
    for (const element of output.querySelectorAll("[role]")) element.replaceWith(...element.childNodes);
    return [drawn, leftsNow()];
  });
  expect(lefts[0]).toEqual(lefts[1]);
});

test("a correction is for one occurrence, and outlasts edits and a reload", async () => {
  const { page, button, result, enter, press, word, spell } = await open();
  await enter("این مرد آمد.\nآن مرد رفت.");
  await word("мард").last().click();
  expect(await page.locator("#source .copy div").last().locator("mark").textContent()).toBe("مرد");
  await spell("мурд");
  expect(await result()).toBe("Ин мард омад.\nОн мурд рафт.");

  await page.focus("#input");
  await press("Control+Home");
  await page.keyboard.insertText("سلام.\n");
  await page.reload();
  expect(await result()).toBe("Салом.\nИн мард омад.\nОн мурд рафт.");
  expect(await page.locator("#lexicon li").count()).toBe(0);

  await word("мурд").click();
  await button("Ezafe").click();
  expect(await result()).toContain("Он мурди рафт.");
  await button("Always spell it so").click();
  await eventually(result).toBe("Салом.\nИн мурд омад.\nОн мурди рафт.");
  await press("Control+z");
  await button("Remove the correction").click();
  expect(await result()).toBe("Салом.\nИн мард омад.\nОн мард рафт.");
  await button("Close").click();
  expect(await page.locator("mark").count()).toBe(0);

  await word("Салом").click();
  await spell("Дуруд");
  await button("Copy").click();
  await button("Copied").waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await result());
});

test("the doubts are gone through by keyboard, and the result is one Tab stop", async () => {
  const { page, button, result, enter, press, selected } = await open();
  await enter("او به کلمشتر و بزنجرد و سقرتل و مهلبک رفت.");
  const doubts = await page.locator(".doubt").allTextContents();
  expect(doubts.length).toBeGreaterThan(1);
  const left = () => page.locator("#result").getByRole("status").textContent();
  expect(await left()).toBe(`Doubts left: ${doubts.length}`);

  await button("Copy").focus();
  await press("Tab", "Tab");
  expect(await page.locator(":focus").getAttribute("aria-label")).toBe("Previous doubt");
  await press("Enter");
  expect(await selected()).toBe(doubts.at(-1));
  await button("Next doubt").click();
  await press("n", "p", "ArrowDown", "ArrowUp");
  expect(await selected()).toBe(doubts[0]);

  const second = await page.locator("#choices bdi").nth(1).textContent();
  await press("2");
  expect([await selected(), await left()]).toEqual([second, expect.stringContaining(`${doubts.length - 1}`)]);
  await page.locator("#choices button").first().click();
  expect(await selected()).toBe(doubts[0]);
  await press("Backspace");
  expect(await left()).toBe(`Doubts left: ${doubts.length}`);

  await press("Escape", "ArrowRight", "ArrowRight", "ArrowLeft", "Enter");
  await page.keyboard.insertText("Вай");
  await press("Enter", "e");
  expect(await result()).toMatch(/^Вайи ба /);
  await press("e", "a");
  expect(await page.getByLabel("Spelling: او").inputValue()).toBe("вай");
  await page.getByText("Keys", { exact: true }).click();
  expect(await page.getByText("Next and previous doubt").isVisible()).toBe(true);
});

test("a lexicon that release 0.1 stored opens, and can be edited, imported and exported", async () => {
  const stored = { Теҳрон: "طهران", нон: "??" };
  const localStorage = [{ name: "dabira.v1.lexicon", value: JSON.stringify(stored) }];
  const storageState = { cookies: [], origins: [{ origin: new URL(site.address).origin, localStorage }] };
  const { page, context, button, result, enter, pickFiles, download } = await open({ storageState });
  expect(await enter("Теҳрон, нон, об")).toBe("طهران، نان، آب");
  expect(await page.locator("#lexicon").getByRole("alert").textContent()).toContain("not used");
  expect(JSON.parse((await download("Export")).bytes)).toEqual(stored);

  await page.getByLabel("Spelling: нон").fill("نون");
  await page.keyboard.press("Enter");
  await button("Remove: Теҳрон").click();
  await page.getByLabel("Word", { exact: true }).fill("об");
  await page.getByLabel("Spelling", { exact: true }).fill("او");
  await button("Add").click();
  expect(await result()).toBe("تهران، نون، او");

  const otherTab = await context.newPage();
  await otherTab.goto(site.address);
  await pickFiles("Import", { "names.csv": "Tajik;Farsi\r\nТеҳрон;طهرون\r\n", "bad.json": "[1]" });
  await eventually(result).toBe("طهرون، نون، او");
  expect(await page.locator("#notices").textContent()).toMatch(/bad\.json.* is not a lexicon/);
  expect(await otherTab.getByLabel("Spelling: Теҳрон").inputValue()).toBe("طهرون");
});

test("a long text arrives paragraph by paragraph, and cannot be copied before it is whole", async () => {
  const { page, button, enter } = await open();
  await enter("Салом.");
  const lines = Array.from({ length: 1500 }, (_, at) => `Ӯ ${at} китоб харид ва ба хона омад.`);
  await page.evaluate((text) => navigator.clipboard.writeText(text), lines.join("\n"));
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Control+v");
  await page.waitForFunction(() => {
    const { firstChild, lastChild } = document.querySelector("#output");
    const isHalfDone = firstChild.textContent.includes("کتاب") && lastChild.querySelector(".waiting");
    return isHalfDone && document.querySelector("progress").value > 0;
  });
  expect(await button("Copy").isDisabled()).toBe(true);
});

test("a document is proofread before it is downloaded, also after a reload", async () => {
  const { page, button, result, enter, word, spell, pickFiles, download } = await open();
  await enter("об");
  const bold = run("Теҳрон", "<w:b/>");
  await pickFiles("Choose a file", {
    "a.docx": await docx(paragraph(run("нон ва ") + bold) + paragraph(run("Теҳрон"))),
  });
  await eventually(result).toBe("نان و تهران\nتهران\n");
  await word("تهران").first().click();
  await spell("طهران");
  await button("Close: a.docx").click();
  expect(await result()).toBe("آب");
  await button("Undo").click();
  await button("Your text").click();
  await page.reload();
  await button("a.docx").click();
  const { name, bytes } = await download("Download");
  expect(name).toBe("a.fa.docx");
  expect((await unzip(bytes))["word/document.xml"]).toMatch(/نان و .*<w:b\/>.*>طهران<.*>تهران</s);

  await page.getByLabel("Language of your text").selectOption("Farsi");
  expect(await page.getByRole("alert").textContent()).toContain("none in the chosen language");
});

test("a dropped file in a legacy encoding can be opened, and a bad one is explained in the page's language", async () => {
  const { page, button, result, download } = await open({ locale: "tg" });
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer();
    const salam = new Uint8Array([0xd3, 0xe1, 0xc7, 0xe3]);
    dropped.items.add(new File(["{\n\n?"], "<b>.json"));
    dropped.items.add(new File(["%PDF-1"], "b.pdf"));
    dropped.items.add(new File(["1\n00:00:01,000 --> 00:00:02,000\n", salam, ".\n"], "film.srt"));
    return dropped;
  });
  await page.dispatchEvent("#input", "drop", { dataTransfer });
  await button("Форсӣ (Windows-1256) سلام.").click();
  expect(await page.getByRole("alert").allTextContents()).toEqual([
    expect.stringMatching(/<b>\.json.* вайрон аст.* Сатри 3-ро/),
    expect.stringMatching(/b\.pdf.*\.docx/),
  ]);
  await page.locator("#notices").getByRole("button").first().click();
  expect(await page.getByRole("alert").count()).toBe(1);
  await eventually(result).toBe("Салом.\n");
  expect(`${(await download("Боргирӣ")).bytes}`).toBe("1\n00:00:01,000 --> 00:00:02,000\nСалом.\n");
});

test("a model's download is shown, and can be tried again if it fails", async () => {
  const { page, context, button, result } = await open();
  const held = [];
  await context.route("**/*.onnx", (route) => held.push(route));
  await page.fill("#input", "нон");
  await page.getByRole("progressbar", { name: /^Loading the model: [\d.]+ MB$/ }).waitFor();
  await eventually(() => held.length).toBeGreaterThan(0);
  for (const route of held) await route.abort();
  await context.unrouteAll();
  expect(await page.getByRole("alert").textContent()).toContain("Check your connection");
  await button("Try again").click();
  expect(await result()).toBe("نان");
});

test("after one visit it works offline, in both directions and for documents", async () => {
  const { page, context, result, enter, pickFiles } = await open({ serviceWorkers: "allow" });
  await page.getByText("This page now works without the internet.").waitFor();
  await context.setOffline(true);
  await page.reload();
  expect(await enter("نان")).toBe("нон");
  await pickFiles("Choose a file", { "a.md": "**об**" });
  await eventually(result).toBe("آب\n");
});

test("on a phone it speaks the reader's language, in its own fonts, and nothing is cut off", async () => {
  const { page, button, result, pickFiles } = await open({
    locale: "fa-IR",
    viewport: { width: 320, height: 640 },
  });
  await pickFiles("وارد کردن", { "a.json": '{"об":"آب"}', "a_rather_long_name_for_a_lexicon_file.json": "" });
  await button("نمونه").click();
  await result();
  await page.locator("#output").getByRole("option").nth(1).click();
  const look = () =>
    page.evaluate(async () => {
      const fonts = [...(await document.fonts.ready)].filter(({ status }) => status === "loaded");
      const cutOff = [...document.querySelectorAll("body *")].filter((element) => {
        const { left, right } = element.getBoundingClientRect();
        return left < 0 || right > 320 || element.scrollWidth > element.clientWidth + 1;
      });
      return [
        document.documentElement.dir,
        document.querySelector("h1").textContent,
        new Set(fonts.map(({ family }) => family)).size,
        cutOff.map((element) => element.cloneNode().outerHTML),
      ];
    });
  expect(await look()).toEqual(["rtl", "دبیره", 2, []]);
  await button("Тоҷикӣ").click();
  await page.reload({ waitUntil: "load" });
  await page.locator("#output").getByRole("option").nth(1).click();
  expect(await look()).toEqual(["ltr", "дабира", 2, []]);
  await button("English").click();
  expect(await look()).toEqual(["ltr", "dabira", 2, []]);
});
