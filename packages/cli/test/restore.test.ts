import { expect, test } from "vitest";
import { dabira } from "../../../test/helpers/command.ts";

test("restore takes plain text and documents", () => {
  expect(dabira(["restore"], { input: "Рахмат, нагз.\r\nنان" }).stdout).toBe("Раҳмат, нағз.\r\nنان");
  const page = (text) => `<html lang="tg"><p>${text} <code>шахр</code></p><p lang="ru">шахр</p></html>`;
  expect(
    dabira(["restore", "--format", "html"], { input: page("Ман хам ба <b>шах</b>р меравам.") }).stdout,
  ).toBe(page("Ман ҳам ба <b>шаҳ</b>р меравам."));
});
