import { expect, test } from "vitest";
import { convert, writing } from "./convert.ts";

test.each([
  ["a word across markup", "**Китоб**ро дидам", "**کتاب** را دیدم"],
  ["a word that grows across underscores", "_کتاب_ را دیدم.", "_Китобро_ дидам."],
  ["emphasis on an unwritten vowel", "к**и**тоб", "کتاب"],
  [
    "headings, lists and tasks",
    "# Об #\n\n1. Нон\n2. [x] Шаб\n\nОб\n===",
    "# آب #\n\n1. نان\n2. [x] شب\n\nآب\n===",
  ],
  ["a wrapped quote", "> کتاب\r\n> من خوب است.\r\n", "> Китоби\r\n> ман хуб аст.\r\n"],
  ["code", "Об `нон`\n\n```об\nнон\n```\n\n    нон\n", "آب `нон`\n\n```об\nнон\n```\n\n    нон\n"],
  ["code in CRLF", "```\r\nнон\r\n```\r\nоб  \r\nнон\\\r\nшаб", "```\r\nнон\r\n```\r\nآب  \r\nنان\\\r\nشب"],
  [
    "links",
    '[Об](/нон "Шаб") ![нон](об.png) <http://a.tj/об>',
    '[آب](/нон "شب") ![نان](об.png) <http://a.tj/об>',
  ],
  [
    "reference links",
    "[Об] [об][] [нон][об] [шаб]\n\n[об]: /об 'Нон'",
    "[آب][Об] [آب][об] [نان][об] [شب]\n\n[об]: /об 'نان'",
  ],
  [
    "tables",
    "| Об | 12 |\n|---|--:|\n| нон \\| шаб | `об` |",
    "| آب | 12 |\n|---|--:|\n| نان \\| شب | `об` |",
  ],
  ["footnotes", "Об[^1]\n\n[^1]: нон\n\n    шаб", "آب[^1]\n\n[^1]: نان\n\n    شب"],
  ["math and wiki links", "Об $x_1, об$ [[нон]] {#об}", "آب $x_1, об$ [[нон]] {#об}"],
  [
    "inline HTML",
    'Об <span translate="no">*нон*</span> <abbr title="об">шаб</abbr>',
    'آب <span translate="no">*нон*</span> <abbr title="آب">شب</abbr>',
  ],
  [
    "HTML round Markdown",
    '<div translate="no">\n\nнон\n\n</div>\n\n<p>об</p>\n\nшаб',
    '<div translate="no">\n\nнон\n\n</div>\n\n<p>آب</p>\n\nشب',
  ],
  ["a line that would become a list", "۱. نان", "1\\. нон"],
  ["a BOM", "\ufeff# Об", "\ufeff# آب"],
  [
    "front matter",
    '---\ntitle: Китоб # нон\nslug: об\nsummary: "Об"\ndescription: >\n  нон\n  шаб\nlang: tg\n---\nОб',
    '---\ntitle: کتاب # нон\nslug: об\nsummary: "آب"\ndescription: >\n  نان\n  شب\nlang: fa\n---\nآب',
  ],
  ["a rule that is no front matter", "---\nОб\n\n---\n", "---\nآب\n\n---\n"],
])("%s", async (_, markdown, expected) => {
  expect(await convert(markdown, "markdown")).toBe(expected);
});

test("new text is escaped for where it lands", async () => {
  expect(
    await convert('---\ntitle: ж\n---\nа_б ж [а](b "ж")', "markdown", { convert: writing('*: "|') }),
  ).toBe(`---\ntitle: '*: "|'\n---\nа_б \\*: "\\| [а](b "\\*: \\"\\|")`);
});

test.each([
  ["[Об](#нони-гарм)\n\n# Нони *гарм*!", "[آب](#نان-گرم)\n\n# نان *گرم*!"],
  ["# Об\n\n## Об\n\n[a](#об-1) <a href='#Об'>b</a>", "# آب\n\n## آب\n\n[a](#آب-1) <a href='#آب'>b</a>"],
  ["Об `x`\n---\n\n[a]: #%D0%BE%D0%B1-x", "آب `x`\n---\n\n[a]: #%D8%A2%D8%A8-x"],
  ["# Об {#об}\n\n[a](#об) [b](b.md#об) [c](#нон)", "# آب {#об}\n\n[a](#об) [b](b.md#об) [c](#нон)"],
])("links follow their headings in %j", async (markdown, expected) => {
  expect(await convert(markdown, "markdown")).toBe(expected);
});

test.each([
  ["**نان** **را** خوردم.", "**Нонро** хӯрдам."],
  ["~~نان~~ ~~را~~ خوردم.", "~~Нонро~~ хӯрдам."],
  ["***نان*** ***را*** خوردم.", "***Нонро*** хӯрдам."],
])("words that are joined keep their emphasis in %s", async (markdown, expected) => {
  expect(await convert(markdown, "markdown")).toBe(expected);
});

test("emphasis that stars can no longer mark is written as HTML", async () => {
  expect(await convert("а**ж**б", "markdown", { convert: writing("«в»") })).toBe("а<strong>«в»</strong>б");
});
