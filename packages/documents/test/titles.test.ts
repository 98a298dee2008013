import { expect, test } from "vitest";
import { byUnit, convert } from "./convert.ts";

const options = { from: "fa", convert: byUnit((unit) => ({ گ: "гу", ل: "л", "،": "," })[unit] ?? unit) };
const cue = (number, text) => `${number}\n00:00:0${number},000 --> 00:00:0${number},500\n${text}\n\n`;

test.each([
  ["markdown", "# *گل*\n\nگل\n", "# *Гул*\n\nгул\n"],
  ["html", "<h2><b>گل</b></h2><p>گل</p>", "<h2><b>Гул</b></h2><p>гул</p>"],
  ["srt", cue(1, "گل،") + cue(2, "گل") + cue(3, "گل"), cue(1, "Гул,") + cue(2, "гул") + cue(3, "Гул")],
])("a title of one word gets its capital in %s", async (format, input, output) => {
  expect(await convert(input, format, options)).toBe(output);
});
