import { createHash } from "node:crypto";
import { SCRIPT } from "./page-script.ts";
import { MAX_NAME } from "./rater.ts";

const STYLE = `
:root { color-scheme: light dark; font: 18px/1.8 Vazirmatn, Tahoma, system-ui, sans-serif; scroll-padding-bottom: 6rem }
body { max-width: 46rem; margin: 1.5rem auto; padding: 0 1rem }
h1 { font-size: 1.3rem }
small { display: block; opacity: .75; text-align: right }
button, input { font: inherit; padding: .3rem .9rem }
:focus-visible { outline: 3px solid #e69f00; outline-offset: 2px }
#source { margin: 1rem 0; padding: .7rem 1rem; background: #8882; border-radius: .4rem; outline: none }
#source, .text { overflow-wrap: anywhere; white-space: pre-wrap }
#cards button { display: flex; gap: 1rem; align-items: center; width: 100%; margin-block: .6rem;
  color: inherit; background: none; border: 2px solid #8886; border-radius: .4rem; cursor: pointer }
#cards [aria-pressed=true] { border-color: #0072b2; background: #0072b222 }
kbd { font: inherit; min-width: 1.6rem; border: 1px solid #8888; border-radius: .3rem }
.text { flex: 1; text-align: start }
.text:empty::before { content: "(خالی)"; opacity: .6 }
.place { min-width: 4rem; font-weight: bold }
#cards:disabled { opacity: .6 }
#cards { min-width: 0; margin: 0; padding: 0; border: 0 }
#bar { position: sticky; bottom: 0; padding-block: .4rem; background: Canvas }
#notices p { margin-block: 0 .4rem; line-height: 1.5 }
#failed { border-inline-start: 4px solid #d55e00; padding-inline-start: .7rem }
#who { margin-top: 2rem; font-size: .85rem }
@media (max-width: 36rem) {
  :root { font-size: 16px }
  body { margin-top: 0 }
  #cards button { flex-wrap: wrap; gap: 0 1rem }
  .text { order: 1; flex-basis: 100% }
  #save { width: 100%; min-height: 2.75rem }
}
@media (hover: none) and (pointer: coarse) { #keys, kbd { display: none } }`;

/** The raters read Persian; whoever runs the study may not. */
const both = (persian: string, english: string): string =>
  `${persian}<small lang="en" dir="ltr">${english}</small>`;

const NOTICES = {
  saving: both("در حال ذخیره…", "Saving…"),
  saved: both("پاسخ قبلی ذخیره شد.", "Your last answer was saved."),
  failed: both(
    "انجام نشد. صفحه را نبندید و دوباره تلاش کنید.",
    'That did not go through. Keep this page open, and try again. <bdi id="detail"></bdi>',
  ),
  wait: both(
    "جمله‌های باقی‌مانده دست دیگران است. چند دقیقهٔ دیگر صفحه را تازه کنید.",
    "Others have the remaining items open. Reload in a few minutes.",
  ),
  finished: both("تمام شد. سپاسگزاریم!", "There is nothing left for you to rank. Thank you!"),
};

/** The same for every study: it holds none of the user's text. */
export const PAGE = `<!doctype html>
<html lang="fa" dir="rtl">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>رتبه‌بندی جمله‌ها</title>
<style>${STYLE}</style>
<main>
<h1>${both("رتبه‌بندی جمله‌ها", "Rank the sentences")}</h1>
<form id="login">
  <p><label for="name">${both("نام شما (هر بار همین نام را بنویسید)", "Your name (use the same one each time)")}</label></p>
  <input id="name" dir="auto" maxlength="${MAX_NAME}" required autofocus> <button>شروع</button>
</form>
<section id="task" hidden>
  <p>${both("کدام بازنویسی بهتر است؟ همه را به ترتیب انتخاب کنید، از بهترین تا بدترین.", "Which rewriting is best? Choose them all in turn, from best to worst.")}</p>
  <blockquote id="source" tabindex="-1"></blockquote>
  <fieldset id="cards" aria-labelledby="source"></fieldset>
  <p id="keys">${both("کلید عدد: انتخاب. Backspace: برگشت. Enter: ذخیره.", "A number key chooses, Backspace undoes, and Enter saves.")}</p>
</section>
<div id="bar">
<div id="notices" role="status">
${Object.entries(NOTICES)
  .map(([id, text]) => `  <p id="${id}" hidden>${text}</p>`)
  .join("\n")}
</div>
<button id="save" hidden>ذخیره و جملهٔ بعد</button>
</div>
<p id="who" hidden><bdi id="rater"></bdi>: <span id="done"></span> انجام‌شده، <span id="left"></span> مانده
  <button id="leave">تغییر نام</button></p>
</main>
<template id="card"><button><kbd></kbd><span class="text"></span><span class="place"></span></button></template>
<script type="module">${SCRIPT}</script>
</html>
`;

const allow = (code: string): string => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

/** The page may run its own script and style, and speak to its own server: nothing else. */
export const POLICY = `default-src 'none'; script-src ${allow(SCRIPT)}; style-src ${allow(STYLE)}; connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'`;
