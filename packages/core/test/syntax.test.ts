import { createJob } from "@dabira/core/internal";
import { expect, test } from "vitest";

/** Runs a text through an engine that writes ب for every Cyrillic letter, and gives no alignment. */
function convert(text) {
  const job = createJob(text, { to: "fa" });
  return job.finish(job.segments.map((segment) => ({ text: segment.replace(/[а-ӿ]/gi, "ب") }))).text;
}

test.each([
  ["references", "$1 $2 $name $USER$ $t(нон) @:нон"],
  ["printf", "%ld %zu %Id %'d %02d %-d %.2lf %<n>d %L1 %% %1$S"],
  ["braces", "{{n, number}} {{ n | round:2 }} {d, date, ::y1} {price:,.2f} {a[1]} { $n } #{a.b + 1}"],
  ["template code", "<%= n + 1 %> <?= $x[1] ?> {% if n > 1 %} {# нон #} @if(n > 1)"],
  ["colours", "#336699 #123 #33669980 rgb(51, 102, 153)"],
  ["file names", "нон.png ҳисоботи-2024.PDF images/нон.png президент.рф"],
  ["paths", "/хабарҳо/нони-гарм ~/нон ./об/чой docs/нон/об"],
  ["Windows paths", "C:\\Ҳуҷҷатҳои ман\\нон.docx \\\\server\\нон\\об %TEMP%\\нон"],
  ["base64 and keys", "12+3AbC9/45Zx0== 3f2a-11 1.2.3-rc1 x=15"],
  ["a formula", "=ЕСЛИ(A1>1;СУММ(2;3);3)"],
  ["code", "`нон, 5`"],
])("%s pass through", (_, syntax) => {
  for (const piece of [syntax, ...(/^[^{<C`#]/.test(syntax) ? syntax.split(" ") : [])]) {
    expect(convert(`ва ${piece} ва, 7`)).toBe(`بب ${piece} بب، ۷`);
  }
});

test.each([
  [
    "{n, plural, offset:1 =0 {ва} =1 {ва, 7} other {# ва}}",
    "{n, plural, offset:1 =0 {بب} =1 {بب، ۷} other {# بب}}",
  ],
  [
    "ва {n, plural, =0 {ва} =1 {{ном} ва} other {ва}}, 7",
    "بب {n, plural, =0 {بب} =1 {{ном} بب} other {بب}}، ۷",
  ],
  ["ва {g, select, мард {ва} зан {{а} ва {б}}}", "بب {g, select, мард {بب} зан {{а} بب {б}}}"],
  ["{n, plural,\n  =0 {ва}\n  other {ва}\n}", "{n, plural,\n  =0 {بب}\n  other {بب}\n}"],
  ["{{PLURAL:$1|0=ва|$1 ва}}", "{{PLURAL:$1|0=بب|$1 بب}}"],
  ["(1)[ва];(2-7)[ва, 7];(7-inf)[ва];", "(1)[بب];(2-7)[بب، ۷];(7-inf)[بب];"],
  ["{0} ва|[1,19] ва|[20,*] ва", "{0} بب|[1,19] بب|[20,*] بب"],
  ["[ва](/нон) ва", "[بب](/нон) بب"],
  ["=Варақ1!A1+2", "=Варақ1!A1+2"],
])("the frame of a message stays: %s", (message, expected) => {
  expect(convert(message)).toBe(expected);
});

test.each([
  ["ва/ё ва/ва/ва 1/2", "بب/ب بب/بب/بب ۱/۲"],
  ["[1] ва (2) ва", "[۱] بب (۲) بب"],
  ["ва.Google", "بب.Google"],
  // Inside a word, a backtick is typed for ъ.
  ["ва`ва ва`ва", "ببببب ببببب"],
  ["ва = 5, ва $12", "بب = ۵، بب $۱۲"],
  ["{ва ва} ва {ва ва}", "{بب بب} بب {بب بب}"],
])("prose that looks like syntax is converted: %s", (text, expected) => {
  expect(convert(text)).toBe(expected);
});

test.each([
  ["Ки&тоб", "Китоб"],
  ["Ки_тоб", "Китоб"],
  ["<b>Ки</b>тоб ва [i]нон[/i]", "Китоб ва нон"],
  ['<a href="/">нон</a><a href="/">об</a>', "нон\ufffc\ufffcоб"],
  ["нон<br>об", "нон\ufffcоб"],
  ["Нон&Об", "Нон&Об"],
  ["#рӯзи_модар", "#рӯзи_модар"],
])("an engine reads %s as %s", (text, segment) => {
  expect(createJob(text, { to: "fa" }).segments).toEqual([segment]);
  expect(convert(text)).toBe(text.replace(/[а-ӿ]/gi, "ب"));
});
