import { convertDocument } from "@dabira/documents";
import { expect, test } from "vitest";
import { docx, paragraph, run } from "../../../test/helpers/zipped-documents.ts";
import { normalized, transliterated } from "./convert.ts";

const RUSSIAN = "Завтра мы поедем в большой город.";

async function account(input, format, options) {
  const { converted, unconverted } = await convertDocument(input, {
    format,
    convert: transliterated,
    ...options,
  });
  return [converted, ...unconverted.map(({ reason, words, place }) => `${words} ${reason} at ${place}`)];
}

test.each([
  ["text", "Об ва нон.", {}, [3]],
  [
    "text",
    `Об.\n${RUSSIAN}\nНон: http://a.tj/нон`,
    {},
    [2, "6 other-language at line 2", "1 syntax at line 3"],
  ],
  ["text", `ќишлоќ\n${RUSSIAN}`, { convert: normalized }, [1, "6 other-language at line 2"]],
  [
    "html",
    "<p>об<!-- нон -->\n<code>нон об шаб</code>\n<b translate=no>нон об</b>",
    {},
    [1, "3 code at line 2", "2 marked at line 3", "1 markup at line 1"],
  ],
  ["html", "<p>Only English <code>کتاب‌ها</code>", {}, [0, "1 code at line 1"]],
  ["markdown", "# Об\n\n[Нон](#об)\n\n```\nнон\n```", {}, [2, "1 code at line 6"]],
  ["csv", "a,b\nоб,нон об\n", { columns: ["a"] }, [1, "2 unchosen at line 2"]],
  [
    "json",
    '{"a":"\\u043e\\u0431",\n"b":"\\u043e\\u0431 \\u00e9"}',
    { fields: ["a"] },
    [1, "1 unchosen at line 2"],
  ],
  ["po", 'msgid "Хлеб"\nmsgstr "Нон"', {}, [1, "1 original at line 1"]],
])("%#: the words that are left in %s are counted", async (format, input, options, expected) => {
  expect(await account(input, format, options)).toEqual(expected);
});

test("in Word, code and field codes are counted, and the names of styles are not", async () => {
  const file = await docx(
    paragraph(run("Об")) +
      paragraph(run("нон об"), '<w:pStyle w:val="c"/>') +
      paragraph("<w:r><w:instrText>XE нон</w:instrText></w:r>"),
    { styles: '<w:style w:styleId="c"><w:name w:val="Source Code"/><w:link w:val="Знак"/></w:style>' },
  );
  expect(await account(file, "docx")).toEqual([1, "3 code at word/document.xml, paragraph 2"]);
});
