import { toAligned } from "@dabira/core/internal";
import { expect, test } from "vitest";
import { convert, writing } from "./convert.ts";

test.each([
  ["a word across markup", "<p>Ки<b>тоб</b>ро дидам.</p>", "<p>ک<b>تاب</b> را دیدم.</p>"],
  ["a new space outside the markup", "китоб<a href=/нон>ро</a> дидам", "کتاب <a href=/нон>را</a> دیدم"],
  [
    "a sentence across markup and lines",
    "<p><i>کتاب</i>\n  من خوب\n  است.</p>",
    "<p><i>Китоби</i>\n  ман хуб\n  аст.</p>",
  ],
  [
    "code",
    "<p>Об <code>нон</code> <kbd>1</kbd></p><pre>нон</pre>",
    "<p>آب <code>нон</code> <kbd>1</kbd></p><pre>нон</pre>",
  ],
  [
    "scripts and comments",
    "<script>a<b, 'нон'</script><!-- нон -->об",
    "<script>a<b, 'нон'</script><!-- нон -->آب",
  ],
  [
    "translate",
    "<p translate=NO>нон <b translate=yes>об</b><p>об",
    "<p translate=NO>нон <b translate=yes>آب</b><p>آب",
  ],
  [
    "text attributes",
    `<img src="об.png" alt='Об' title=нон data-x="об">`,
    `<img src="об.png" alt='آب' title=نان data-x="об">`,
  ],
  [
    "buttons, but no form data",
    "<input type=submit value=Об><input value=об>",
    "<input type=submit value=آب><input value=об>",
  ],
  ["entities", "&laquo;&#1086;б&raquo;&nbsp;&amp; нон > 2 & об", "&laquo;آب&raquo;&nbsp;&amp; نان > ۲ & آب"],
  ["a page in ASCII", "&#1086;&#1073;", "&#1570;&#1576;"],
  ["figures", "<td>12,5</td><td>12 нон</td>", "<td>12,5</td><td>۱۲ نان</td>"],
  ["markup in another script", "Об: one <b>two</b>, three", "آب: one <b>two</b>, three"],
  ["templates", "{% if об %}нон, {{ об|x:2 }}", "{% if об %}نان، {{ об|x:2 }}"],
  ["odd tags", "<b>об</b ></x>нон</p></br><?x об?>", "<b>آب</b ></x>نان</p></br><?x об?>"],
])("%s", async (_, html, expected) => {
  expect(await convert(html, "html")).toBe(expected);
});

test.each([
  ["<html><p>Нон</p></html>", '<html lang="fa" dir="rtl"><p>نان</p></html>'],
  [
    "<html>Нон ва обу шаб<td>1 200<td>1200",
    '<html lang="fa" dir="rtl">نان و آب و شب<td dir="ltr">1 200<td>1200',
  ],
  ["<html lang=ru dir=ltr><body dir='ltr'>Нон", "<html lang=fa dir=rtl><body dir='rtl'>نان"],
  ['<html lang="fa-IR" dir="rtl">نان<p dir="auto">آب', '<html lang="tg" dir="ltr">нон<p dir="auto">об'],
  [
    '<html lang="en"><p>A longer English text</p><q lang="tg">нон</q>',
    '<html lang="en"><p>A longer English text</p><q lang="fa" dir="rtl">نان</q>',
  ],
  [
    '<html lang="tg">Нон <q lang="ru" dir="ltr">хлеб</q>',
    '<html lang="fa" dir="rtl">نان <q lang="ru" dir="ltr">хлеб</q>',
  ],
  [
    '<html lang="fa"><body style="color:red; DIRECTION: rtl;text-align:right">نان',
    '<html lang="tg"><body style="color:red; DIRECTION: ltr;text-align:left">нон',
  ],
  [
    "<html><style>pre{direction:ltr} body, td {direction:ltr}</style>Нон",
    '<html lang="fa" dir="rtl"><style>pre{direction:ltr} body, td {direction:rtl}</style>نان',
  ],
  [
    '<html lang="ru"><p lang="ru">Ман нон хӯрдам.<p>Об <i lang="uk">дякую</i>',
    '<html lang="fa" dir="rtl"><p lang="fa">من نان خوردم.<p>آب <i lang="uk">дякую</i>',
  ],
  [
    '<html lang="ru"><p>Ман нон хӯрдам.<p lang="ru">Спасибо!',
    '<html lang="fa" dir="rtl"><p>من نان خوردم.<p lang="ru" dir="ltr">Спасибо!',
  ],
  [
    '<html lang="en"><p>The word for bread is нон as you will see.<p>Ман нон хӯрдам.',
    '<html lang="en"><p>The word for bread is نان as you will see.<p lang="fa" dir="rtl">من نان خوردم.',
  ],
])("lang and dir follow the script in %s", async (html, expected) => {
  expect(await convert(html, "html")).toBe(expected);
});

test("a page in another encoding says that it is now UTF-8", async () => {
  const head = '<meta http-equiv="Content-Type" content="text/html; charset=windows-1251">';
  const bytes = Buffer.concat([Buffer.from(head), Buffer.of(0xee, 0xe1)]);
  const page = await convert(bytes, "html", { encoding: "windows-1251" });
  expect(Buffer.from(page).toString()).toBe(`${head.replace("windows-1251", "utf-8")}آب`);
});

test("new text is escaped for where it lands", async () => {
  const options = { convert: writing(`<"&'>`) };
  expect(await convert("<a title='ж'>ж</a>", "html", options)).toBe(
    `<a title='&lt;&quot;&amp;&#39;&gt;'>&lt;"&amp;'&gt;</a>`,
  );
  expect(await convert("<img alt=ж>", "html", { convert: writing("а б") })).toBe('<img alt="а б">');
  expect(await convert("<p><![CDATA[ж]]></p>", "xhtml", { convert: writing("]]>") })).toBe(
    "<p><![CDATA[]]]]><![CDATA[>]]></p>",
  );
});

test("an engine that aligns only whole lines keeps markup on its words", async () => {
  const whole = (text) => {
    const { alignment } = toAligned({ text }, text.length);
    return { text: text.toUpperCase(), alignment: alignment.fill(text.length, 1) };
  };
  expect(await convert("як <b>ду се</b> чор <i>панҷ</i>.", "html", { convert: whole })).toBe(
    "ЯК <b>ДУ СЕ</b> ЧОР <i>ПАНҶ</i>.",
  );
});
