import { convertDocument } from "@dabira/documents";
import { expect, test } from "vitest";
import { analyzed, convert, normalized } from "./convert.ts";

const srt = (...cues) =>
  cues.map((text, at) => `${at + 1}\n00:00:01,000 --> 00:00:02,000\n${text}\n`).join("\n");

test("a line of spaces does not end a cue of WebVTT, unless an id or a note follows", async () => {
  const cues = (text) =>
    `WEBVTT\n\n00:01.000 --> 00:02.000\n \n${text}\n\t\n${text}\n \nнон\n00:02.000 --> 00:03.000\n${text}\n \nNOTE нон\n`;
  expect(await convert(cues("об"), "vtt")).toBe(cues("آب"));
});

test("marks that were typed at the wrong end go where Tajik has them", async () => {
  const typed = srt("<i>.نان خوردم</i>", "!بیا -\n.آمدم -", "کتاب\n.من خوب است", "...و بعد");
  expect(await convert(typed, "srt")).toBe(
    srt("<i>Нон хӯрдам.</i>", "- Биё!\n- Омадам.", "Китоби\nман хуб аст.", "Ва баъд..."),
  );
  expect(await convert(typed, "srt", { convert: normalized })).toBe(typed);
});

test("an ellipsis that opens a line stays there, in a file that is typed in order", async () => {
  expect(await convert(srt("نان خوردم.", "...و آب"), "srt")).toMatch(/Нон хӯрдам\.\n.*\n\.\.\.[Вв]а об\n$/s);
});

test("a word's id counts from the start of the line as it was typed", async () => {
  const options = { format: "srt", convert: analyzed, threshold: 1 };
  const idsIn = async (text, format) =>
    (await convertDocument(text, { ...options, format })).doubts.map(({ id }) => id);
  const ids = await idsIn(srt(".نان خوردم"), "srt");
  expect(ids).toEqual(await idsIn(".نان خوردم", "text"));
  const corrections = new Map([[ids.at(-1), "пухтам"]]);
  expect((await convertDocument(srt(".نان خوردم"), { ...options, corrections })).content).toBe(
    srt("Нон пухтам."),
  );
});

test("ASS keeps its styles, names, tags, drawings and comments", async () => {
  const script = (language, a, b, c) =>
    `[Script Info]\r\nTitle: нон\r\nLanguage: ${language}\r\n\r\n[Events]\r\nFormat: Start, End, Name, Text\r\n` +
    `Comment: 0:00:01.00,0:00:02.00,,нон\r\n` +
    `Dialogue: 0:00:01.00,0:00:02.00,Гул,{\\fnНон\\i1}${a}{\\i0}\\N${b}\\h${c}{об}{\\p1}m 0 0 l 9 9{\\p0}\r\n`;
  expect(await convert(script("tg", "Об, нон", "2", "китоб"), "ass")).toBe(
    script("fa", "آب، نان", "۲", "کتاب"),
  );
});
