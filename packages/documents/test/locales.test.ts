import { formatOf } from "@dabira/documents";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { convert, normalized, writing } from "./convert.ts";

test.each([
  ["fa.POT", "po"],
  ["tg.yml", "yaml"],
  ["res/values-tg/menu.xml", "android"],
  ["strings.xml", "android"],
  ["layout/menu.xml", undefined],
  ["app.xlf", "xliff"],
  ["film.ssa", "ass"],
])("%s is %s", (name, format) => {
  expect(formatOf(name)).toBe(format);
});

const header = (language, more = "") =>
  `msgid ""\nmsgstr ""\n"Last-Translator: Гул\\n"\n"Language: ${language}\\n"\n${more}\n`;

test("gettext: translations convert, wrapped as they were, and all else stays", async () => {
  const catalogue = (language, direction, [a, b, c, d]) =>
    `${header(language)}# нон\n#, c-format\nmsgctxt "об"\nmsgid "%d loaf"\nmsgid_plural "%d loaves"\nmsgstr[0] "%d ${a}"\n` +
    `msgstr[1] ""\n"${b}"\n"${c} \\"%d\\"\\n"\n\nmsgid "a;b;"\nmsgstr "${a};${d};"\n\n` +
    `msgid "default:LTR"\nmsgstr "default:${direction}"\n\n#~ msgid "x"\n#~ msgstr "нон"\n`;
  expect(await convert(catalogue("tg_TJ", "LTR", ["нон", "ки", "тоб", "об"]), "po")).toBe(
    catalogue("fa_IR", "RTL", ["نان", "ک", "تاب", "آب"]),
  );
});

test("gettext: a directive inside a tag is no new percent sign", async () => {
  const entry = (text) => `#, c-format\nmsgid "a"\nmsgstr "${text} <a href=\\"%s\\">%s</a>"\n`;
  expect(await convert(entry("нон"), "po")).toBe(entry("نان"));
});

test("gettext: a template keeps its ids, and gains their conversions", async () => {
  const template = (language, rule, charset, a, b) =>
    `${header(language, `"Content-Type: text/plain; charset=${charset}\\n"\n"Plural-Forms: ${rule}\\n"\n`)}` +
    `msgid "нон"\nmsgid_plural "%d нон"\nmsgstr[0] "${a}"\nmsgstr[1] "${b}"\n\nmsgid "OK"\nmsgstr ""\n`;
  const blank = template("", "nplurals=INTEGER; plural=EXPRESSION;", "CHARSET", "", "");
  expect(await convert(blank, "po")).toBe(
    template("fa", "nplurals=2; plural=(n > 1);", "utf-8", "نان", "%d نان"),
  );
  expect(await convert('msgid "ќ"\nmsgstr ""', "po", { convert: normalized })).toBe('msgid "ќ"\nmsgstr ""');
});

test.each([
  ["keys, comments and numbers", "об: Нон # об\nn: [1, 2.5]\n", "об: نان # об\nn: [1, 2.5]\n"],
  ["a value that gains a comma in a list", "a: [نان، آب, شب]\nb: نان، آب", "a: ['нон, об', шаб]\nb: нон, об"],
  ["quotes", `a: 'об ''нон'' об'\nb: "об\\n\\x41\n  нон"`, `a: 'آب ''نان'' آب'\nb: "آب\\n\\x41\n  نان"`],
  [
    "blocks",
    "a: |\r\n  об\r\n\r\n  нон\r\nb: >- # об\r\n  об\r\n",
    "a: |\r\n  آب\r\n\r\n  نان\r\nb: >- # об\r\n  آب\r\n",
  ],
  [
    "anchors, tags and documents",
    "a: &об об\nb: *об\nc: !re об\n---\n- нон",
    "a: &об آب\nb: *об\nc: !re об\n---\n- نان",
  ],
  ["its language", "\ufefflocale: tg-TJ\ndir: ltr\na: Нони хуб", "\ufefflocale: fa-IR\ndir: rtl\na: نان خوب"],
])("YAML: %s", async (_, yaml, expected) => {
  expect(await convert(yaml, "yaml")).toBe(expected);
});

test.each([
  [
    "yaml",
    "lang: tg\n# нон\na: об\n  нон\nb:\n- 'об\n  нон'\n- \"об \\\n  нон\"\nc: |\n  об\n  нон\nd: >-\n  об\n",
  ],
  ["markdown", "---\ntitle: >\n  об\nlang: tg\nslug: нон\n---\nоб\n"],
  ["markdown", '+++\nslug = "нон"\n+++\nоб\n'],
  ["vtt", "WEBVTT\nKind: captions\nLanguage: tg\n\n00:01.000 --> 00:02.000\nоб\n"],
])("%s converts alike with any line ends: %#", async (format, source) => {
  const expected = await convert(source, format);
  expect(expected).toContain("آب");
  for (const end of ["\r", "\r\n"]) {
    expect(await convert(source.replaceAll("\n", end), format)).toBe(expected.replaceAll("\n", end));
  }
});

test("YAML: fields", async () => {
  expect(await convert("a:\n  b: [об]\n  c: об\n", "yaml", { fields: ["a.b"] })).toBe(
    "a:\n  b: [آب]\n  c: об\n",
  );
});

test.each(["а: б", "а #б", "а, [б]", "'а\"\\", "- а", "*а"])(
  "YAML holds %s wherever it lands",
  async (text) => {
    const yaml = await convert(`a: ж\nb: [ж]\nc: 'ж'\nd: "ж"\ne: |-\n  ж\n`, "yaml", {
      convert: writing(text),
    });
    expect(parse(yaml)).toEqual({ a: text, b: [text], c: text, d: text, e: text });
  },
);

test("Android: strings, arrays and plurals convert, and names, references and protected text stay", async () => {
  const resources = (locale, bread, water, book) => `<resources tools:locale="${locale}"><!-- нон -->
<string name="нон">${bread}\\n<b>${water}</b> %1$s <xliff:g id="a">нон</xliff:g> &lt;i>${book}&lt;/i></string>
<string name="b" translatable="false">нон</string><string name="c">@string/нон</string>
<string name="d"><![CDATA[<u>${water}</u>]]></string><string name="e">"${bread}"</string><color name="f">#123</color>
<string-array name="g"><item>${water}</item></string-array>
<plurals name="h"><item quantity="one">%d ${book}</item></plurals></resources>`;
  expect(await convert(resources("tg", "нон", "об", "китоб"), "android")).toBe(
    resources("fa", "نان", "آب", "کتاب"),
  );
});

const xliff1 = (languages, units) =>
  `<xliff version="1.2"><file ${languages}><body>${units}</body></file></xliff>`;

test("XLIFF: targets convert, round their inline codes", async () => {
  const file = (language, water, book) =>
    xliff1(
      `source-language="en" target-language="${language}"`,
      `<trans-unit><source>a</source><target xml:lang="${language}"><g id="1">${water}</g> <ph>нон</ph> ${book}<x/></target>` +
        "<note>нон</note><alt-trans><target>нон</target></alt-trans></trans-unit>" +
        '<group translate="no"><trans-unit><source>b</source><target>нон</target></trans-unit></group>',
    );
  expect(await convert(file("tg-Cyrl-TJ", "об", "китоб"), "xliff")).toBe(file("fa-IR", "آب", "کتاب"));
});

test("XLIFF: sources in Tajik stay, and give the targets that are missing", async () => {
  const file = (language, [a, b]) =>
    `<xliff version="2.0" srcLang="tg"${language}><file><unit><segment>\n  <source><pc id="1">Нон</pc></source>${a}</segment>` +
    `<segment><source>Об</source>${b}</segment></unit></file></xliff>`;
  expect(await convert(file("", ["", "<target/>"]), "xliff")).toBe(
    file(' trgLang="fa"', ['\n  <target><pc id="1">نان</pc></target>', "<target>آب</target>"]),
  );
  const reviewed = "<target>آب آب آب آب</target>";
  expect(await convert(file(' trgLang="fa"', ["<target></target>", reviewed]), "xliff")).toBe(
    file(' trgLang="fa"', ['<target><pc id="1">نان</pc></target>', reviewed]),
  );
});

test("XLIFF: on its way into a third language, the sources convert", async () => {
  const file = (language, text) =>
    xliff1(
      `source-language="${language}" target-language="en"`,
      `<trans-unit><source>${text}</source></trans-unit>`,
    );
  expect(await convert(file("tg", "Нон"), "xliff")).toBe(file("fa", "نان"));
});

test("JSON: Flutter's locale follows the script, and the branches of a wiki plural convert", async () => {
  const file = (locale, one, many) => `{"@@locale": "${locale}", "a": "{{PLURAL:$1|${one}|$1 ${many}}}"}`;
  expect(await convert(file("tg", "як нон", "нон"), "json")).toBe(file("fa", "یک نان", "نان"));
});

test.each([
  ["po", 'msgid "a"\nmsgstr "ж"', '"\\\n%', 'msgid "a"\nmsgstr "\\"\\\\\\n%"'],
  ["po", '#, c-format\nmsgid "%d"\nmsgstr "%dж"', "%", '#, c-format\nmsgid "%d"\nmsgstr "%d%%"'],
  [
    "android",
    "<resources><string>ж %s</string></resources>",
    "@'\"<%",
    "<resources><string>\\@\\'\\\"&lt;%% %s</string></resources>",
  ],
])("new text is escaped for %s", async (format, source, text, expected) => {
  expect(await convert(source, format, { convert: writing(text) })).toBe(expected);
});
