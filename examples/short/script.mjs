// Converts a sentence and a page, and lists the words to check: node script.mjs
import { convertDocument } from "@dabira/documents";
import { analyze, transliterate } from "dabira";

console.log(await transliterate("Ман китобҳоро мехонам."));

const page = "<h1>Сафар</h1><p>Ман <b>китоб</b>ро ба Раҳимова додам.</p>";
const { content, doubts } = await convertDocument(page, {
  format: "html",
  convert: (text) => analyze(text, { to: "fa" }),
});
console.log(content);
for (const { source, output, alternatives } of doubts)
  console.log(`${source}: ${output}, or ${alternatives[0]}?`);
