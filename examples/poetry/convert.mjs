// Converts a table of Farsi verse to Tajik. Stop it at any time; run it again to go on.
// node examples/poetry/convert.mjs fa-poetry.tsv.gz OUT_FOLDER [OPTIONS OF THE COMMAND]
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readLines, writeAside } from "@dabira/core/node";

const LINES_IN_PART = 20_000;
/** The half-lines that the Shahnameh paper converted from Ganjoor. */
const GANJOOR = 2_620_477;
const BIN = fileURLToPath(new URL("./bin.js", import.meta.resolve("@dabira/cli")));

const [input, folder, ...options] = process.argv.slice(2);

/** The table's rows, a part at a time. The verse is the last column. */
async function* partsOf(path) {
  let part = [];
  for await (const lines of readLines(path)) {
    part = part.concat(lines.filter((line) => line.trim()));
    while (part.length >= LINES_IN_PART) yield part.splice(0, LINES_IN_PART);
  }
  if (part.length > 0) yield part;
}

/** The rows' verse, and the line of each row in it. Two blank lines part the poems, so each gets its own metre. */
function asPoems(rows) {
  const [lines, places] = [[], []];
  let lastPoem;
  for (const row of rows) {
    const cells = row.split("\t");
    const poem = cells.length > 1 ? cells[0] : undefined;
    if (poem !== lastPoem) lines.push("", "");
    lastPoem = poem;
    places.push(lines.push(cells.at(-1)) - 1);
  }
  return { lines, places };
}

const done = { lines: 0, seconds: 0, kept: 0 };

/** A part's Tajik. It is stored under a hash of what made it, so a changed input is never mistaken for done. */
async function convert(text, count) {
  const path = join(
    folder,
    "parts",
    `${createHash("sha256").update(`${options}\n${text}`).digest("hex")}.txt`,
  );
  if (existsSync(path)) done.kept += count;
  else {
    const began = performance.now();
    // The command uses every core, and names its output only when that is whole.
    execFileSync(process.execPath, [BIN, "--to", "tg", "--verse", "--out", path, ...options], {
      input: text,
      stdio: "pipe",
    });
    done.seconds += (performance.now() - began) / 1000;
    done.lines += count;
    console.error(`${done.kept + done.lines} lines`);
  }
  return readFileSync(path, "utf8").split("\n");
}

async function* table() {
  let isFirst = true;
  for await (const rows of partsOf(input)) {
    if (isFirst && /(^|\t)fa$/i.test(rows[0].trim())) yield `${rows.shift()}\ttg\n`;
    isFirst = false;
    const { lines, places } = asPoems(rows);
    const tajik = await convert(`${lines.join("\n")}\n`, rows.length);
    yield rows.map((row, at) => `${row}\t${tajik[places[at]]}\n`).join("");
  }
}

try {
  if (!folder) throw new Error("Name a table of verse and a folder to write to.");
  await writeAside(join(folder, "poetry.tg.tsv"), table());
  rmSync(join(folder, "parts"), { recursive: true, force: true });
  console.log(
    `Converted ${done.lines} lines in ${done.seconds.toFixed(0)} s, and kept ${done.kept} from before.`,
  );
  if (done.lines > 0) {
    const minutes = (GANJOOR * done.seconds) / done.lines / 60;
    console.log(
      `At that rate, Ganjoor's ${GANJOOR.toLocaleString("en")} lines would take ${minutes.toFixed(0)} minutes.`,
    );
  }
} catch (error) {
  console.error(String(error.stderr ?? error.message).trim());
  process.exitCode = 1;
}
