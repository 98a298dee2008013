// Aligns two editions of a text, cleans the pairs and writes them as a table: node corpus.mjs [FILE]
import { alignEditions, clean, writePairs } from "@dabira/corpus";

const tajik = `Пешгуфтор
Бародарам дар шањр кор мекунад.
Модарам нони тоза пухт.
Кӯдакон дар боғ бозӣ мекарданд.
Модарам нони тоза пухт.`;

const farsi = `برادرم در شهر كار مي‌كند.
مادرم نان تازه پخت.
این جمله در متن تاجیکی نیست.
کودکان در باغ بازی می‌کردند.
مادرم نان تازه پخت.`;

const pairs = alignEditions(tajik, farsi).pairs.map(({ tg, fa }) => ({ tg, fa }));

// Rows flow in batches, so the same steps serve a corpus of any size.
async function* cleaned() {
  for await (const { kept, rejected } of clean([pairs])) {
    for (const { reason } of rejected) console.error(`dropped a row: ${reason}`);
    yield kept;
  }
}
await writePairs(process.argv[2] ?? "-", cleaned());
