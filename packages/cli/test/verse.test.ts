import { expect, test } from "vitest";
import { dabira } from "../../../test/helpers/command.ts";
import { folder } from "../../../test/helpers/folder.ts";

const LINES = [
  "کز دل و جان دوست دارم یار را",
  "تا ببینم روی آن دلدار را",
  "ای نسیم صبح و ای باد بهار",
  "زان لب و زان چشم و زان زلف نگار",
];
const lite = (args, options) => dabira([...args, "--engine", "lite"], options);

test("verse is recognized in a document, and the flags overrule that", () => {
  const cwd = folder({ "poem.html": LINES.map((line) => `<p>${line}</p>`).join("") });
  const { stdout } = lite(["poem.html"], { cwd });
  expect(stdout).toContain("<p>З-он лабу з-он чашму з-он зулфи нигор</p>");
  expect(lite(["poem.html", "--no-verse"], { cwd }).stdout).not.toBe(stdout);
  // Outside verse, a lone word gets no capital.
  expect(lite(["--verse", "--text", "کتاب"]).stdout).toBe("Китоб\n");
});

test("scan marks the half-line that does not fit", () => {
  const input = "Бӯйи ҷӯйи Мӯлиён ояд ҳаме\nЁди ёри меҳрубон ояд ҳаме\nМан ба бозор рафтам\n";
  const { stdout } = lite(["scan"], { input });
  expect(stdout).toContain("2 of 3 half-lines fit.");
  expect(stdout.match(/^\d(?=.*does not fit)/gm)).toEqual(["3"]);
  expect(JSON.parse(lite(["scan", "--json"], { input }).stdout).metre.pattern).toBe("-u---u---u-");
});

test("scan refuses a text with no Persian", () => {
  expect(lite(["scan", "--text", "Hello"])).toMatchObject({
    status: 1,
    stderr: "dabira: --text has no Tajik or Farsi text to scan.\n",
  });
});
